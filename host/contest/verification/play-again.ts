import { isReproducible } from "../../../sandbox/clocks.js";
import type { CallRecord } from "../../engine/game.js";
import { at, ofSeat } from "../../base/lists.js";
import { show } from "../../base/show.js";
import { isSamePlay, replayCalls, requireFaithful } from "../../engine/replay.js";
import type { Outcome } from "../../engine/types.js";
import { finishedGame } from "../tournament/recorded-games.js";
import { restoreOutcome } from "../tournament/run/format.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import { collect } from "../../base/in-order.js";
import type { Player } from "../../players/player.js";
import { playOne } from "../../runner/play-one.js";
import type { Fixture, Runner } from "../../runner/types.js";
import type { Difference } from "./findings.js";
import type { LabelledGame, Selection } from "./recorded-line.js";

export type Replayed = { label: string } & ({ difference?: Difference } | { isTakenAsGiven: true });

/** Has the players play recorded games again, each in the mode that the manifest gives it. */
export class Replayer {
  /** `players` are in the manifest's order, with a gap for each bundle that is missing or changed. */
  constructor(
    private readonly run: RunFolder,
    private readonly players: readonly (Player | undefined)[],
  ) {}

  async replay(selection: Selection, runner: Runner): Promise<Replayed[]> {
    const games = (await selection.games()).filter((game) => this.canSeat(game));
    const given = games.filter(({ stored }) => this.dependsOnMachine(restoreOutcome(stored)));
    const toPlay = games.filter((game) => !given.includes(game));
    const fixtures = toPlay.map((game) => this.fixtureOf(game));
    const played = await collect(runner.play(this.run.conditions, fixtures));

    const results = given.map(({ label }): Replayed => ({ label, isTakenAsGiven: true }));
    for (const [index, game] of toPlay.entries()) {
      results.push(await this.compare(game, at(played, index).outcome, runner));
    }
    return results;
  }

  private async compare(game: LabelledGame, outcome: Outcome, runner: Runner): Promise<Replayed> {
    const { label, stored } = game;
    const recorded = restoreOutcome(stored);
    if (isSamePlay(recorded, outcome)) return { label };
    if (this.dependsOnMachine(outcome)) return { label, isTakenAsGiven: true };
    // Where a fault was suspected and not repeated, the game that stands was played in fresh contexts.
    const fresh = await playOne(runner, this.run.conditions, this.fixtureOf(game, { mode: "fresh" }));
    return isSamePlay(recorded, fresh.outcome)
      ? { label }
      : { label, difference: this.differenceOf(game, outcome) };
  }

  private dependsOnMachine({ faults }: Outcome): boolean {
    return faults.some(({ fault }) => !isReproducible(fault, this.run.settings.limits.clock));
  }

  private canSeat({ stored }: LabelledGame): boolean {
    return stored.players.every((place) => this.players[place]);
  }

  private fixtureOf({ seed, stored }: LabelledGame, change?: Partial<Player>): Fixture {
    const players = stored.players.map((place) => ({ ...(this.players[place] as Player), ...change }));
    return { seed, players };
  }

  /** Names the first answer in which the two games part. */
  private differenceOf(labelled: LabelledGame, played: Outcome): Difference {
    const { label, number } = labelled;
    const { game } = this.run;
    const { deal, teams, outcome: recorded } = finishedGame(this.run, labelled);
    const recordedCalls: CallRecord[] = [];
    try {
      requireFaithful({ game, deal, seats: teams.length, calls: recordedCalls }, recorded);
    } catch (error) {
      // The calls up to there are enough.
      if (!(error instanceof RangeError)) throw error;
    }
    const isQuestion = ({ routine }: CallRecord): boolean =>
      game.routines.some(({ name, answers }) => answers && name === routine);
    const [was, is] = [recordedCalls.filter(isQuestion), replayCalls(game, deal, played).filter(isQuestion)];
    const index = is.findIndex((call, place) => JSON.stringify(call) !== JSON.stringify(was[place]));
    const call = is[index];
    if (!call) {
      const message = `${label} is recorded with ${describeEnd(recorded)}, but has ${describeEnd(played)} when played again.`;
      return { kind: "move", message, game: number };
    }
    const team = ofSeat(teams, call.seat);
    const message =
      `${label}, move ${index + 1}: the record has ${describeAnswer(was[index])} from ${team} in seat ${call.seat}, ` +
      `but when the game is played again there is ${describeAnswer(call)}.`;
    return { kind: "move", message, game: number, team };
  }
}

function describeAnswer(call: CallRecord | undefined): string {
  if (call?.result === undefined || call.standIn) return "no legal answer";
  return `the answer ${show(call.result)}`;
}

function describeEnd({ moves, faults }: Outcome): string {
  const faulted = faults.map(({ seat, fault }) => `a fault of the kind ${fault.kind} in seat ${seat}`);
  return `${moves.length} moves and ${faulted.length === 0 ? "no fault" : faulted.join(" and ")}`;
}
