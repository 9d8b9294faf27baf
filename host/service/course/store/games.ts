import { UsageError } from "../../../base/usage-error.js";
import type { Game } from "../../../engine/game.js";
import { packageText, storedGame } from "../../../games/stored-game.js";
import type { Queries } from "./database.js";

/** Every package that the course has played by. None is ever deleted, since old verdicts and runs are drawn by its views. */
export class Games {
  private readonly loaded = new Map<string, Game>();

  constructor(private readonly queries: Queries) {}

  /** This runs the game's code. */
  get(hash: string): Game | undefined {
    const known = this.loaded.get(hash);
    if (known) return known;
    const [row] = this.queries.all<{ json: string }>("SELECT json FROM games WHERE hash = ?", hash);
    if (!row) return undefined;
    const game = storedGame(row.json, hash);
    if (!game) throw new UsageError("The course's stored game is damaged.");
    this.loaded.set(hash, game);
    return game;
  }

  add(game: Game): void {
    this.queries.run("INSERT OR IGNORE INTO games VALUES (?, ?)", game.hash, packageText(game.package));
  }
}
