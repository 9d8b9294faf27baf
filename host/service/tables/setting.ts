// What a table plays: its game, rules and opponents.
import type { Game } from "../../engine/game.js";
import { builtInGames } from "../../games/registry.js";
import { at } from "../../base/lists.js";
import { show } from "../../base/show.js";
import { HOUSE_PREFIX, housePlayer } from "../../players/house.js";
import { describeIssues } from "../../contest/settings/issues.js";
import { parseSettings, type Settings } from "../../contest/settings/settings.js";
import type { Player } from "../../players/player.js";
import { type Creation, type Listing, type Menu, Refusal } from "./messages.js";

export type LiveGame = Game & { live: NonNullable<Game["live"]> };

/** A team's entered submission, for that team alone to play against. */
export interface OwnPlayer {
  team: string;
  game: string;
  /** The course's, which the submission has qualified under. */
  settings: Settings;
  load(): Player;
}

export interface Setting {
  game: LiveGame;
  seats: number;
  settings: Settings;
  terms: Listing["terms"];
  isSolo: boolean;
  /** Who fills the seats that no person takes. */
  opponent: Player;
  /** The team whose code that is, of which each seat has a process to itself. House players share one. */
  ownTeam: string | undefined;
}

/** What an idle process takes. */
const PROCESS_MB = 100;

/** The most memory that a table holds between moves. */
export function tableMbFor({ seats, settings, ownTeam }: Setting): number {
  return ownTeam === undefined ? PROCESS_MB : (seats - 1) * (PROCESS_MB + settings.limits.memoryMb);
}

/** The built-in ones, and the course's. */
export function liveGames(ofCourse: Game): LiveGame[] {
  const byName = new Map([...builtInGames(), ofCourse].map((game) => [game.name, game]));
  return [...byName.values()].filter((game): game is LiveGame => game.live !== undefined);
}

export function menuFor(offered: readonly LiveGame[], own: OwnPlayer | undefined): Menu {
  const games = offered.map(({ name, title, hash, housePlayers, live, package: gamePackage }) => {
    const { tableSizes, choices, computer } = live;
    const { views, signatures, isBuiltIn = false } = gamePackage;
    const parameterNames = Object.fromEntries(
      Object.entries(signatures).map(([routine, { parameters }]) => [
        routine,
        parameters.map((each) => each.name),
      ]),
    );
    const opponents = [...new Set([computer, ...housePlayers])].map((player) => HOUSE_PREFIX + player);
    return {
      name,
      title,
      tableSizes,
      choices,
      opponents,
      isBuiltIn,
      view: views.live ? hash : null,
      parameterNames,
    };
  });
  const isOffered = own && games.some(({ name }) => name === own.game);
  return { games, own: isOffered ? { team: own.team, game: own.game } : undefined };
}

/** Throws a `Refusal`, or a `UsageError` that is as fit to be shown. */
export function settingFor(
  games: readonly LiveGame[],
  creation: Creation,
  own: OwnPlayer | undefined,
): Setting {
  const game = games.find(({ name }) => name === creation.game);
  if (!game) throw new Refusal("refused", `There are no tables for ${show(creation.game)}.`);
  const { computer, tableSizes, choices } = game.live;
  const { isSolo, seats = at(tableSizes, 0), opponent: wanted = HOUSE_PREFIX + computer } = creation;

  const entered = wanted === "own" ? requireOwn(own, game, isSolo) : undefined;
  const opponent = entered?.load() ?? housePlayer(game, wanted);
  const offered = entered ? [] : choices;
  const unknown = Object.keys(creation.choices).find((key) => !offered.some((choice) => choice.key === key));
  if (unknown !== undefined) throw new Refusal("refused", `This table has no choice of ${show(unknown)}.`);
  const chosen = offered.map((choice) => ({
    ...choice,
    value: creation.choices[choice.key] ?? choice.recommended[0],
  }));
  const rules = Object.fromEntries(chosen.map(({ key, value }) => [key, value]));
  requireSeats(game, entered ? entered.settings.rules : parseChoices(game, rules), seats);
  return {
    game,
    seats,
    settings: entered?.settings ?? parseSettings(game, { rules, tableSizes: [seats] }),
    terms: chosen.map(({ label, value }) => [label, value]),
    isSolo,
    opponent,
    ownTeam: entered?.team,
  };
}

/** A complaint calls each choice what the start screen does. */
function parseChoices({ rulesSchema, live }: LiveGame, chosen: Record<string, number>): unknown {
  const { data, error } = rulesSchema.safeParse(chosen);
  if (!error) return data;
  const labelOf = (name: string): string => live.choices.find(({ key }) => key === name)?.label ?? name;
  const sentences = describeIssues(error, rulesSchema, chosen).map(
    (sentence) => `${sentence.replace(/^the whole/, "This choice of rules").replace(/^\S+/, labelOf)}.`,
  );
  throw new Refusal("refused", sentences.join(" "));
}

function requireSeats(game: LiveGame, rules: unknown, seats: number): void {
  const { min, max } = game.seatRange(rules);
  const sizes = game.live.tableSizes.filter((size) => size >= min && size <= max).sort((a, b) => a - b);
  if (sizes.includes(seats)) return;
  const allowed = new Intl.ListFormat("en", { type: "disjunction" }).format(sizes.map(String));
  throw new Refusal(
    "refused",
    allowed
      ? `This table can have ${allowed} seats, and not ${seats}.`
      : `These rules need ${min} to ${max} seats, and no such table is on offer.`,
  );
}

function requireOwn(own: OwnPlayer | undefined, game: Game, isSolo: boolean): OwnPlayer {
  if (own?.game !== game.name)
    throw new Refusal("refused", `For that, sign in as a team that has a ${game.title} player entered.`);
  // Others would see how it plays, and the source in its faults.
  if (!isSolo) throw new Refusal("refused", "Your own player sits only at a single player's table.");
  return own;
}
