import type { Attempt } from "../tournament/attempt.js";
import { type JournalEntry, journalEntrySchema, type StoredGame } from "../tournament/run/format.js";
import type { RunFolder } from "../tournament/run/run-folder.js";

/** A game of the journal, with what messages call it. */
export interface RecordedGame {
  stored: StoredGame;
  deal: number;
  label: string;
  /** Absent for a game that disqualified a team, which belongs to a tournament that was called off. */
  number?: number;
}

/** Undefined if the line is no entry, or has a player or a table size that the run does not. */
export function parseLine(text: string, { manifest, settings }: RunFolder): JournalEntry | undefined {
  try {
    const entry = journalEntrySchema.parse(JSON.parse(text));
    const named = [...entry.games.flatMap((game) => game.players), entry.type === "batch" ? 0 : entry.player];
    const isPossible =
      named.every((place) => place < manifest.players.length) &&
      entry.games.every(({ players }) => settings.tableSizes.includes(players.length));
    return isPossible ? entry : undefined;
  } catch {
    return undefined;
  }
}

export function gamesIn(entry: JournalEntry, attempt: Attempt): RecordedGame[] {
  if (entry.type === "disqualification") {
    const team = attempt.teamsOf([entry.player]).join();
    return entry.games.map((stored, index) => ({
      stored,
      deal: stored.deal,
      label: `The game of ${team}'s fault ${index + 1}`,
    }));
  }
  return entry.games.map((stored, index) => {
    const deal = entry.firstDeal + index;
    const number = attempt.schedule.gameNumber(deal, entry.rotation);
    return { stored, deal, number, label: `Game ${number}` };
  });
}
