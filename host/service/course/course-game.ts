// Which game a course plays when the server starts, and what a change of it means.
import { sha256 } from "../../base/hash.js";
import { UsageError } from "../../base/usage-error.js";
import { requireSoundRules } from "../../contest/game-test/rules.js";
import type { Settings } from "../../contest/settings/settings.js";
import { GameError, showMistake } from "../../engine/game-error.js";
import type { Game } from "../../engine/game.js";
import { builtInGame, DEFAULT_GAME, isBuiltIn } from "../../games/registry.js";
import type { Course } from "./course.js";

const SERVER = { role: "staff", name: "(server)" } as const;

/** What an upload was compiled against. A built-in game's interface never changes, and is null. */
export const interfaceOf = ({
  package: { isBuiltIn, parameterModule, declarations },
}: Game): string | null =>
  isBuiltIn ? null : sha256(`${parameterModule}\n${declarations.replaceAll("\r\n", "\n")}`);

/** Undefined for a new course. A built-in game follows the release, for as long as its rules keep their version. */
export function recordedGame({ records, games, folder }: Course): Game | undefined {
  const [name, hash] = [records.get("game"), records.get("gameHash")];
  if (name === undefined) return undefined;
  const stored = hash === undefined ? undefined : games.get(hash);
  const installed = isBuiltIn(name) && (!stored || stored.package.isBuiltIn) ? builtInGame(name) : undefined;
  const game = installed?.rulesVersion === (stored?.rulesVersion ?? 1) ? installed : stored;
  if (game) return game;
  throw new UsageError(
    `The course in ${folder} plays ${name}, which this release of Cardroom does not have.`,
  );
}

export function chosenGame(folder: string, recorded: Game | undefined, given: Game | undefined): Game {
  if (recorded && given && given.name !== recorded.name)
    throw new UsageError(
      `The course in ${folder} plays ${recorded.name}. Each game needs a folder of its own.`,
    );
  return given ?? recorded ?? builtInGame(DEFAULT_GAME);
}

/** Stores the course's game. New rules outdate every verdict, as new settings do. Run it in a transaction. */
export function adoptGame(course: Course, before: Game | undefined): void {
  const { game, records } = course;
  if (game.hash !== before?.hash) requireFitting(course);
  course.games.add(game);
  records.set("game", game.name);
  records.set("gameHash", game.hash);
  if (!before || game.hash === before.hash) return;

  const hasNewRules =
    game.package.rulesHash !== before.package.rulesHash || interfaceOf(game) !== interfaceOf(before);
  const { text, version } = course.settingsSource;
  records.set("settings", { text, version: version + Number(hasNewRules) });
  const effect = hasNewRules
    ? "has new rules, so the entered uploads are qualified again"
    : "has changed, but not in its rules";
  course.audit.add(SERVER, "game", `${game.title} ${effect}. Its hash is now ${game.hash}.`);
}

function requireFitting(course: Course): void {
  try {
    course.requireUsable(course.settings);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    throw new UsageError(
      `The course's settings do not fit this game, so nothing was changed. Start without --game, and change them first. ${error.message}`,
    );
  }
  requireSoundRules(course.game, course.settings);
}

/** A game's own schema may allow what it cannot deal, such as more cards than the deck has. */
export function requirePlayable(game: Game, settings: Settings): void {
  try {
    requireSoundRules(game, settings);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new UsageError(`${game.title} cannot be played on these settings. ${showMistake(error.mistake)}`);
  }
}
