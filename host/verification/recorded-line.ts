import type { Attempt } from "../tournament/attempt.js";
import { type JournalEntry, journalEntrySchema, type StoredGame } from "../tournament/run/format.js";

/** A game of the journal, with what messages call it. */
export interface RecordedGame {
  stored: StoredGame;
  deal: number;
  label: string;
  /** Absent for a game that disqualified a team, which belongs to a tournament that was called off. */
  number?: number;
}

/** Undefined if the line is no entry, or names a player that the manifest does not have. */
export function parseLine(text: string, players: number): JournalEntry | undefined {
  try {
    const entry = journalEntrySchema.parse(JSON.parse(text));
    const named = [...entry.games.flatMap((game) => game.players), entry.type === "batch" ? 0 : entry.player];
    return named.every((place) => place < players) ? entry : undefined;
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
