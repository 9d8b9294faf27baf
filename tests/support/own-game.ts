// A teacher's game of three files, which the tests change in many ways. Its markers are places to insert code.
import { join } from "node:path";
import { gameFromText, packageText } from "../../host/games/stored-game.js";
import { buildGame } from "../../validator/game/build-game.js";
import { type Files, folder } from "./files.js";
import { keyOf, recall, remember } from "./memo.js";
import { replacing } from "./players.js";
import { loadCompiler } from "./pool.js";

export const EXAMPLES = join(import.meta.dirname, "../../docs/examples");

export const RULES = `import { choose, chooseAll, defineGame } from "cardroom/game";
/* top */
export default defineGame({
  name: "high-card",
  title: "High Card",
  seats: { min: 2, max: 3 },
  /* parts */
  deal({ seats, random }) {
    const deck = random.shuffled([7001, 7002, 7003, 7004, 7005, 7006]);
    /* deal */
    return { hands: Array.from({ length: seats }, () => deck.splice(0, 2)) };
  },
  *play({ hands }, table) {
    hands.forEach((_, index) => table.tell(index + 1, "Start", index + 1));
    /* play */
    const choices = hands.map((hand, index) => ({ seat: index + 1, routine: "Show", args: [hand], among: hand }));
    const cards = yield* chooseAll(table, choices);
    return cards.map((card) => card % 10);
  },
});
`;

export const INTERFACE = `export interface Player {
  Start(seat: number): void;
  Show(hand: number[]): number;
}
`;

export const showing = (card: string) =>
  `export function Start() {}\nexport function Show(hand: number[]) {\n  return ${card};\n}\n`;

export const [HIGHEST, LOWEST] = [showing("Math.max(...hand)"), showing("Math.min(...hand)")];

type Marker = "top" | "parts" | "deal" | "play";

export const rulesWith = (code: Partial<Record<Marker, string>>, source = RULES) =>
  Object.entries(code).reduce(
    (text, [marker, inserted]) => replacing(`/* ${marker} */`, inserted, text),
    source,
  );

/** A change that is undefined takes that file away. */
export function gameFolder(changes: Partial<Files> = {}) {
  const files = {
    "game.ts": RULES,
    "HighCardParam.ts": INTERFACE,
    "starter.ts": showing("hand[0]"),
    ...changes,
  };
  return folder(Object.fromEntries(Object.entries(files).filter(([, text]) => text !== undefined)));
}

export async function built(changes: Partial<Files> = {}, options = {}) {
  const key = keyOf("game", changes, options, Object.keys(changes));
  const known = recall(key);
  if (known) return known;
  await loadCompiler();
  return remember(key, await buildGame(gameFolder(changes), options));
}

/** A folder for `--game` that needs no compiler. */
export const packagedGame = async (changes: Partial<Files> = {}) =>
  folder({ "game.package": packageText((await ownGame(changes)).package) });

/** Its types go unchecked, so that a test can make any mistake. */
export async function ownGame(changes: Partial<Files> = {}) {
  const build = await built(changes, { checksTypes: false });
  if (build.diagnostics) throw new Error(`The test's game is rejected: ${JSON.stringify(build.diagnostics)}`);
  return gameFromText(packageText(build.package));
}
