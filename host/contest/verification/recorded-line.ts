import type { z } from "zod";
import type { Attempt } from "../tournament/attempt.js";
import { type RecordedGame, recordedGame } from "../tournament/recorded-games.js";
import { type JournalEntry, journalEntrySchema } from "../tournament/run/format.js";
import type { InspectedLine, Journal } from "../tournament/run/journal.js";
import type { RunFolder } from "../tournament/run/run-folder.js";

/** A game of a journal, with what messages call it. */
export interface LabelledGame extends RecordedGame {
  label: string;
  /** As `replay` takes it. Absent for a game that disqualified a team, and for one of a regrade. */
  number?: number;
}

/** Some games of one line of a journal. They are read again when they are due, since a run may have millions. */
export interface Selection {
  size: number;
  games(): Promise<LabelledGame[]>;
}

export function selectionOf(
  journal: Journal<object>,
  { offset, length }: InspectedLine,
  places: readonly number[],
  gamesInText: (text: string) => LabelledGame[],
): Selection {
  async function games(): Promise<LabelledGame[]> {
    const inLine = gamesInText(await journal.textAt({ offset, length }));
    return places.flatMap((place) => inLine[place] ?? []);
  }
  return { size: places.length, games };
}

export function parseJson<Value>(text: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Undefined if the line is no entry, or has a player or a table size that the run does not. */
export function parseLine(text: string, { manifest, settings }: RunFolder): JournalEntry | undefined {
  const entry = parseJson(text, journalEntrySchema);
  if (!entry) return undefined;
  const named = [...entry.games.flatMap((game) => game.players), entry.type === "batch" ? 0 : entry.player];
  const isPossible =
    named.every((place) => place < manifest.players.length) &&
    entry.games.every(({ players }) => settings.tableSizes.includes(players.length));
  return isPossible ? entry : undefined;
}

export function gamesIn(
  run: RunFolder,
  { schedule }: Attempt,
  entry: JournalEntry | undefined,
): LabelledGame[] {
  if (!entry) return [];
  if (entry.type === "disqualification") {
    const team = run.teamsOf([entry.player]).join();
    return entry.games.map((stored, index) => ({
      ...recordedGame(run, stored.deal, stored),
      label: `The game of ${team}'s fault ${index + 1}`,
    }));
  }
  return entry.games.map((stored, index) => {
    const deal = entry.firstDeal + index;
    const number = schedule.gameNumber(deal, entry.rotation);
    return { ...recordedGame(run, deal, stored), number, label: `Game ${number}` };
  });
}
