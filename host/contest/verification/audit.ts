// The part of `verify` that runs no player: it covers every game, whatever the sample.
import { messageOf } from "../../../sandbox/host-error.js";
import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { requireFaithful } from "../../engine/replay.js";
import { Attempt } from "../tournament/attempt.js";
import { finishedGame } from "../tournament/recorded-games.js";
import type { BatchEntry, DisqualificationEntry } from "../tournament/run/format.js";
import type { InspectedLine } from "../tournament/run/journal.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import type { Batch } from "../tournament/schedule.js";
import type { Findings } from "./findings.js";
import { gamesIn, parseLine, type RecordedGame } from "./recorded-line.js";

/** Some games of one line of the journal, by their places in it. */
export interface Selection extends Pick<InspectedLine, "offset" | "length"> {
  places: number[];
}

export interface Audit {
  /** It holds the batches that follow the schedule. */
  attempt: Attempt;
  /** The games to be played again. */
  selections: Selection[];
}

export interface AuditOptions {
  /** Then a journal that ends early, or with a torn line, is no difference. */
  mayBeUnfinished: boolean;
  /** Asked once for each game, with the number of games in the run. */
  isSampled(games: number): boolean;
  onLine(gamesDone: number, games: number): void;
}

/** Checks each line's checksum, each seating against the schedule, and each result against its moves. */
export async function auditJournal(
  run: RunFolder,
  findings: Findings,
  options: AuditOptions,
): Promise<Audit> {
  const attempt = new Attempt(run, await disqualificationsOf(run));
  const { games: total } = attempt.schedule;
  const scheduled = attempt.schedule.batches();
  const selections: Selection[] = [];
  let isOnSchedule = attempt.canBePlayed;

  for await (const line of run.journal.inspect()) {
    if (options.mayBeUnfinished && !line.text.endsWith("\n")) break;
    const entry = parseLine(line.text, run);
    const report = (problem: string): void =>
      findings.add({ kind: "journal", message: `Line ${line.number} of the journal ${problem}.` });
    const isBatch = line.number > attempt.disqualifications.length;
    const batch = isBatch ? (scheduled.next().value as Batch | undefined) : undefined;
    if (!entry) {
      report("is damaged, and cannot be read");
      continue;
    }
    if (!line.isIntact) report("has been changed: it does not match its checksum");
    if (isBatch) {
      // After one line too many or too few, all the rest are out of place too.
      if (!isOnSchedule) continue;
      if (entry.type !== "batch" || !batch || !isSameBatch(entry, batch)) {
        report("is not the batch that the schedule has next");
        isOnSchedule = false;
        continue;
      }
      if (checkSeatings(attempt, entry, batch, findings)) attempt.add(withSoundShape(entry));
    } else if (entry.type === "disqualification" && !isDeserved(entry, run.settings.faultsAllowed)) {
      report(
        `disqualifies ${attempt.teamsOf([entry.player]).join()}, but does not show more faults than are allowed`,
      );
    }

    const wasFull = findings.isFull;
    const places = gamesIn(entry, attempt).flatMap((game, place) => {
      checkResult(run, game, findings);
      const isSuspect = !wasFull && (!line.isIntact || findings.has(game.label));
      return game.number === undefined || isSuspect || options.isSampled(total) ? [place] : [];
    });
    if (places.length > 0) selections.push({ offset: line.offset, length: line.length, places });
    options.onLine(attempt.games, total);
  }
  if (isOnSchedule && !options.mayBeUnfinished && !scheduled.next().done) {
    const message = `The journal ends after ${plural(attempt.games, "game")} of ${total.toLocaleString("en-US")}.`;
    findings.add({ kind: "journal", message });
  }
  for (const team of attempt.teamsOf(attempt.newDisqualifications().map(({ player }) => player))) {
    findings.add({
      kind: "journal",
      message: `${team} has more faults than are allowed, but is not disqualified.`,
      team,
    });
  }
  return { attempt, selections };
}

async function disqualificationsOf(run: RunFolder): Promise<DisqualificationEntry[]> {
  const found: DisqualificationEntry[] = [];
  for await (const { text } of run.journal.inspect()) {
    const entry = parseLine(text, run);
    if (entry?.type !== "disqualification") break;
    found.push(entry);
  }
  return found;
}

function isDeserved({ player, games }: DisqualificationEntry, faultsAllowed: number): boolean {
  const faulted = games.filter(({ players, faults = [] }) =>
    faults.some(({ seat }) => players[seat - 1] === player),
  );
  return new Set(faulted.map(({ deal, players }) => `${deal} ${players.join()}`)).size > faultsAllowed;
}

function isSameBatch({ firstDeal, rotation, games }: BatchEntry, batch: Batch): boolean {
  return firstDeal === batch.firstDeal && rotation === batch.rotation && games.length === batch.deals;
}

function checkSeatings(attempt: Attempt, entry: BatchEntry, batch: Batch, findings: Findings): boolean {
  const seatings = attempt.seatings(batch);
  const wrong = gamesIn(entry, attempt)
    .map((game, index) => ({ ...game, due: at(seatings, index) }))
    .filter(({ stored, due }) => stored.players.join() !== due.join());
  for (const { label, number, stored, due } of wrong) {
    const [recorded, scheduled] = [stored.players, due].map((players) => attempt.teamsOf(players).join(", "));
    const message = `${label} is recorded with ${recorded ?? ""} in its seats, but the seed seats ${scheduled ?? ""}.`;
    findings.add({ kind: "journal", message, game: number });
  }
  return wrong.length === 0;
}

/** The tally needs a rank for each seat, and a seat for each fault. `checkResult` reports what is amiss. */
function withSoundShape(entry: BatchEntry): BatchEntry {
  const games = entry.games.map((game) => ({
    ...game,
    ranks: game.players.map((_, seat) => game.ranks[seat] ?? 1),
    faults: game.faults?.filter(({ seat }) => seat <= game.players.length),
  }));
  return { ...entry, games };
}

function checkResult(
  run: RunFolder,
  { stored, deal, label, number }: RecordedGame,
  findings: Findings,
): void {
  findings.refereed++;
  try {
    const game = finishedGame(run, deal, stored);
    requireFaithful({ game: run.game, deal: game.deal, seats: game.teams.length }, game.outcome);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    findings.add(
      { kind: "result", message: `${label} does not add up: ${messageOf(error)}.`, game: number },
      label,
    );
  }
}
