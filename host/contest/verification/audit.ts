// The part of `verify` that runs no player: it covers every game, whatever the sample.
import { messageOf } from "../../../sandbox/host-error.js";
import { at } from "../../base/lists.js";
import { plural } from "../../base/show.js";
import { requireFaithful } from "../../engine/replay.js";
import { Attempt, isLate, isSameBatch, tableSizesFor } from "../tournament/attempt.js";
import { finishedGame } from "../tournament/recorded-games.js";
import type { BatchEntry, DisqualificationEntry, StoredGame } from "../tournament/run/format.js";
import type { RunFolder } from "../tournament/run/run-folder.js";
import { type Batch, scoredPlayers, type Seating } from "../tournament/schedule.js";
import type { Findings } from "./findings.js";
import { gamesIn, type LabelledGame, parseLine, type Selection, selectionOf } from "./recorded-line.js";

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
  const gamesInText = (text: string): LabelledGame[] => gamesIn(run, attempt, parseLine(text, run));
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
      if (checkSeatings(run, attempt, entry, batch, findings))
        attempt.add({ ...entry, games: entry.games.map(withSoundShape) });
    } else if (entry.type === "disqualification") {
      const what = `disqualifies ${run.teamsOf([entry.player]).join()}`;
      if (!isDeserved(entry, run.settings.faultsAllowed))
        report(`${what}, but does not show more faults than are allowed`);
      if (!leavesInTime(run, attempt, entry))
        report(`${what} with substitutes up to deal ${entry.lastDeal ?? 0}, which this run cannot have`);
    }

    const wasFull = findings.isFull;
    const places = gamesIn(run, attempt, entry).flatMap((game, place) => {
      checkResult(run, game, findings);
      const isSuspect = !wasFull && (!line.isIntact || findings.has(game.label));
      return game.number === undefined || isSuspect || options.isSampled(total) ? [place] : [];
    });
    if (places.length > 0) selections.push(selectionOf(run.journal, line, places, gamesInText));
    options.onLine(attempt.games, total);
  }
  if (isOnSchedule && !options.mayBeUnfinished && !scheduled.next().done) {
    const message = `The journal ends after ${plural(attempt.games, "game")} of ${total.toLocaleString("en-US")}.`;
    findings.add({ kind: "journal", message });
  }
  for (const team of run.teamsOf(attempt.newDisqualifications().map(({ player }) => player))) {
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
  const faulted = games.filter((game) =>
    game.faults?.some(({ seat }) => scoredPlayers(game)[seat - 1] === player),
  );
  return new Set(faulted.map(({ deal, players }) => `${deal} ${players.join()}`)).size > faultsAllowed;
}

/** A team leaves the schedule at the end of a block, after its faults, and only if all tables can still be filled. */
function leavesInTime(run: RunFolder, attempt: Attempt, { lastDeal, games }: DisqualificationEntry): boolean {
  if (lastDeal === undefined) return true;
  const { plan } = attempt.schedule;
  const endsBlock = lastDeal === plan.deals || (lastDeal < plan.deals && lastDeal % plan.largestBlock === 0);
  const fillsTables = tableSizesFor(plan.teams, run.settings.tableSizes).length === plan.tableSizes.length;
  return isLate(run, lastDeal) && endsBlock && fillsTables && games.every(({ deal }) => deal <= lastDeal);
}

function checkSeatings(
  run: RunFolder,
  attempt: Attempt,
  entry: BatchEntry,
  batch: Batch,
  findings: Findings,
): boolean {
  const named = (seating: Seating): string =>
    run
      .teamsOf(seating.players)
      .map((team, index) => (seating.substitutes?.includes(index + 1) ? `${team} as a substitute` : team))
      .join(", ");
  const seatings = attempt.seatings(batch);
  const wrong = gamesIn(run, attempt, entry)
    .map((game, index) => ({ ...game, recorded: named(game.stored), due: named(at(seatings, index)) }))
    .filter(({ recorded, due }) => recorded !== due);
  for (const { label, number, recorded, due } of wrong) {
    const message = `${label} is recorded with ${recorded} in its seats, but the seed seats ${due}.`;
    findings.add({ kind: "journal", message, game: number });
  }
  return wrong.length === 0;
}

/** A tally needs a rank for each seat, and a seat for each fault. `checkResult` reports what is amiss. */
export function withSoundShape(game: StoredGame): StoredGame {
  return {
    ...game,
    ranks: game.players.map((_, seat) => game.ranks[seat] ?? 1),
    faults: game.faults?.filter(({ seat }) => seat <= game.players.length),
  };
}

export function checkResult(run: RunFolder, recorded: LabelledGame, findings: Findings): void {
  const { label, number } = recorded;
  findings.refereed++;
  try {
    const game = finishedGame(run, recorded);
    requireFaithful({ game: run.game, deal: game.deal, seats: game.teams.length }, game.outcome);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    findings.add(
      { kind: "result", message: `${label} does not add up: ${messageOf(error)}.`, game: number },
      label,
    );
  }
}
