import { type GamePackage, PACKAGE_FORMAT } from "../../validator/game/types.js";
import { sha256 } from "../base/hash.js";
import { UsageError } from "../base/usage-error.js";
import type { Game } from "../engine/game.js";
import { loadGame } from "./load-game.js";

/** A package as it is stored. Its hash is the SHA-256 of this text. */
export const packageText = (gamePackage: GamePackage): string => JSON.stringify(gamePackage);

/** A service opens a run for each replay, and a worker meets the same game in each batch. */
const loaded = new Map<string, Game>();

/** This runs the game's code. */
export function gameFromText(text: string): Game {
  const hash = sha256(text);
  const game = loaded.get(hash) ?? loadGame(parsed(text), hash);
  loaded.set(hash, game);
  return game;
}

/** Undefined if the text is not the one that was stored under that hash. */
export function storedGame(text: string, hash: string): Game | undefined {
  return sha256(text) === hash ? gameFromText(text) : undefined;
}

function parsed(text: string): GamePackage {
  const stored = JSON.parse(text) as { format: number };
  if (stored.format > PACKAGE_FORMAT)
    throw new UsageError(
      `This game's package has format ${stored.format}, which takes a newer release of Cardroom.`,
    );
  return stored as GamePackage;
}
