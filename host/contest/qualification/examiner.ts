import { TIME_BY_CLOCK } from "../../../sandbox/clocks.js";
import type { Game, Trial } from "../../engine/game.js";
import { at, ofSeat, sum, times } from "../../base/lists.js";
import { type FinishedGame, type GameReport, reportGame, seenFrom } from "../../engine/transcript.js";
import type { Fault } from "../../engine/types.js";
import { plural } from "../../base/show.js";
import type { Player } from "../../players/player.js";
import { playOne } from "../../runner/play-one.js";
import type { Fixture, PlayedGame, Runner } from "../../runner/types.js";
import {
  fixtureOf,
  smallerTrials,
  SOAK,
  type SuiteScenario,
  teamsOf,
  type TrialId,
  trialOf,
} from "./suite.js";

const BATCH_GAMES = 100;
/** How many smaller games are tried for one failure. */
const SHRINK_GAMES = 30;

export interface FailedTrial {
  id: TrialId;
  fault: Fault;
  game: FinishedGame;
}

export interface ScenarioResult {
  scenario: SuiteScenario;
  /** Up to and including the first that failed. */
  games: number;
  /** The smallest failing game that was found. */
  failure?: FailedTrial;
  /** The time for the whole qualification ran out here, with no game to blame. */
  overBudget?: Fault;
}

export const faultOf = ({ failure, overBudget }: ScenarioResult): Fault | undefined =>
  failure?.fault ?? overBudget;

/** By the clock of the limits. */
export interface TimeUse {
  slowestMoveMs: number;
  /** Among the games on the tournament's settings. */
  heaviestGameMs: number;
}

export interface Examination {
  results: ScenarioResult[];
  /** The scenarios after a `limit` fault, each of which might take as long to fail. */
  skipped: SuiteScenario[];
  time: TimeUse;
  /** What one deal of a tournament will cost this player, which takes each of its seats once. */
  cpuMsPerDeal: number;
}

export interface Exam {
  game: Game;
  suite: readonly SuiteScenario[];
  seed: string;
  /** The player's time for all the games but the soak. It is looked at between games. */
  budgetMs?: number | null | undefined;
  /** Called as games are played, or passed over. */
  onGames?: (count: number) => void;
}

/** Puts one player through the suite, among opponents that play at random. */
export class Examiner {
  private readonly time: TimeUse = { slowestMoveMs: 0, heaviestGameMs: 0 };
  private readonly dealCosts = { total: 0, games: 0 };
  private readonly spent = { ms: 0, games: 0 };

  constructor(
    private readonly exam: Exam,
    private readonly player: Player,
    private readonly runner: Runner,
  ) {}

  async examine(): Promise<Examination> {
    const results: ScenarioResult[] = [];
    const skipped: SuiteScenario[] = [];
    for (const scenario of this.exam.suite) {
      const hasPassedLimit = results.some((result) => faultOf(result)?.kind === "limit");
      const result = hasPassedLimit ? undefined : await this.run(scenario);
      if (result) results.push(result);
      else skipped.push(scenario);
      this.exam.onGames?.(scenario.games - (result?.games ?? 0));
    }
    const { total, games } = this.dealCosts;
    return { results, skipped, time: this.time, cpuMsPerDeal: total / Math.max(1, games) };
  }

  private async run(scenario: SuiteScenario): Promise<ScenarioResult> {
    let games = 0;
    while (games < scenario.games) {
      const ids = times(Math.min(BATCH_GAMES, scenario.games - games), (index): TrialId => [
        games + index + 1,
      ]);
      const attempts = ids.map((id) =>
        this.attempt(scenario, id, trialOf(this.exam.game, scenario, this.exam.seed, id)),
      );
      const first = games;
      for await (const played of this.runner.play(
        scenario.conditions,
        attempts.map(({ fixture }) => fixture),
      )) {
        const attempt = at(attempts, games++ - first);
        this.exam.onGames?.(1);
        this.charge(scenario, attempt.trial, played);
        const failure = failureOf(attempt, played);
        if (failure)
          return { scenario, games, failure: await this.simplify(scenario, attempt.trial, failure) };
        if (scenario.name !== SOAK && this.isOverBudget)
          return { scenario, games, overBudget: this.budgetFault(scenario) };
      }
    }
    return { scenario, games };
  }

  private async simplify(scenario: SuiteScenario, trial: Trial, failure: FailedTrial): Promise<FailedTrial> {
    if (failure.fault.kind === "limit") return failure;
    return this.exam.game.shrink ? this.shrink(scenario, trial, failure) : this.soonest(scenario, failure);
  }

  /** Where a game cannot cut a trial down: of the next ones that fail in the same way, the one that does so soonest. */
  private async soonest(scenario: SuiteScenario, first: FailedTrial): Promise<FailedTrial> {
    const lengthOf = ({ game: { outcome, teams } }: FailedTrial): number =>
      at(outcome.faults, 0).afterRequests * teams.length;
    const last = Math.min(scenario.games, first.id[0] + SHRINK_GAMES);
    let best = first;
    for (let number = first.id[0] + 1; number <= last && lengthOf(best) > 0 && !this.isOverBudget; number++) {
      const found = await this.retry(
        scenario,
        [number],
        trialOf(this.exam.game, scenario, this.exam.seed, [number]),
      );
      if (found?.fault.kind === first.fault.kind && lengthOf(found) < lengthOf(best)) best = found;
    }
    return best;
  }

  private async retry(scenario: SuiteScenario, id: TrialId, trial: Trial): Promise<FailedTrial | undefined> {
    const attempt = this.attempt(scenario, id, trial);
    const played = await playOne(this.runner, scenario.conditions, attempt.fixture);
    this.spent.ms += ofSeat(played.logs, trial.seat).usedMs;
    return failureOf(attempt, played);
  }

  /** Takes the first smaller trial that fails in the same way, again and again. */
  private async shrink(
    scenario: SuiteScenario,
    trial: Trial,
    failure: FailedTrial,
    gamesLeft = SHRINK_GAMES,
  ): Promise<FailedTrial> {
    for (const [index, smaller] of smallerTrials(this.exam.game, trial).slice(0, gamesLeft).entries()) {
      if (this.isOverBudget) break;
      const found = await this.retry(scenario, [...failure.id, index + 1], smaller);
      if (found?.fault.kind === failure.fault.kind)
        return this.shrink(scenario, smaller, found, gamesLeft - index - 1);
    }
    return failure;
  }

  private get isOverBudget(): boolean {
    return this.spent.ms > (this.exam.budgetMs ?? Infinity);
  }

  private budgetFault({ conditions }: SuiteScenario): Fault {
    const { suite, budgetMs } = this.exam;
    const games = sum(suite.filter(({ name }) => name !== SOAK).map((scenario) => scenario.games));
    const allowedMs = budgetMs ?? 0;
    const message =
      `The player used more than the ${allowedMs} ms of ${TIME_BY_CLOCK[conditions.limits.clock]} that a whole qualification may take, after ${this.spent.games} of its ` +
      `${plural(games, "game")}. To finish, it may use about ${Number((allowedMs / games).toPrecision(2))} ms a game.`;
    return { kind: "limit", message };
  }

  private attempt(scenario: SuiteScenario, id: TrialId, trial: Trial): Attempt {
    return { id, trial, fixture: fixtureOf(trial, this.player, scenario, this.exam.seed, id) };
  }

  private charge(
    { isOnTournamentSettings }: SuiteScenario,
    { seat, seats }: Trial,
    { logs }: PlayedGame,
  ): void {
    const { slowestMoveMs, usedMs, cpuMs } = ofSeat(logs, seat);
    this.time.slowestMoveMs = Math.max(this.time.slowestMoveMs, slowestMoveMs);
    this.spent.ms += usedMs;
    this.spent.games++;
    if (!isOnTournamentSettings) return;
    this.time.heaviestGameMs = Math.max(this.time.heaviestGameMs, usedMs);
    this.dealCosts.total += cpuMs * seats;
    this.dealCosts.games++;
  }
}

interface Attempt {
  id: TrialId;
  trial: Trial;
  fixture: Fixture;
}

function failureOf({ id, trial, fixture }: Attempt, { outcome, logs }: PlayedGame): FailedTrial | undefined {
  const fault = outcome.faults.find(({ seat }) => seat === trial.seat)?.fault;
  return (
    fault && {
      id,
      fault,
      game: {
        seed: fixture.seed,
        deal: trial.deal,
        teams: teamsOf(fixture),
        outcome,
        consoles: logs.map((log) => log.console),
      },
    }
  );
}

/** The failure that is quickest to understand: the one with the least in its deal. */
export function simplestFailure(
  results: readonly ScenarioResult[],
): (ScenarioResult & { failure: FailedTrial }) | undefined {
  const failed = results.flatMap(({ failure, ...result }) => (failure ? [{ ...result, failure }] : []));
  const size = ({ game }: FailedTrial): number => JSON.stringify(game.deal).length;
  return failed.toSorted((a, b) => size(a.failure) - size(b.failure))[0];
}

/** As the player on trial, who alone can fault there, may see it. */
export function reportFailure(game: Game, { game: played }: FailedTrial): GameReport {
  return seenFrom(
    game,
    reportGame(game, played),
    played.outcome.faults.map(({ seat }) => seat),
  );
}
