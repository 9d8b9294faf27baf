import { expect, test } from "vitest";
import { buildGame } from "../../../validator/game/build-game.js";
import { built, gameFolder, HIGHEST, INTERFACE, RULES, rulesWith, showing } from "../../support/own-game.js";
import { lineOf, replacing } from "../../support/players.js";
import { loadCompiler } from "../../support/pool.js";

const PARAM = "HighCardParam.ts";
const declaring = (text: string) => ({ [PARAM]: `${INTERFACE}${text}` });
const withRoutine = (routine: string) => ({ [PARAM]: replacing("{\n", `{\n${routine}\n`, INTERFACE) });
const playing = (code: string) => ({ "game.ts": rulesWith({ play: code }) });
const top = (code: string) => ({ "game.ts": rulesWith({ top: code }) });

test("three files give a package, with the routines and types of Player", async () => {
  expect((await built()).package).toMatchObject({
    format: 1,
    parameterModule: "HighCardParam",
    declarations: INTERFACE,
    signatures: {
      Start: { parameters: [{ name: "seat", type: "number" }] },
      Show: { parameters: [{ name: "hand", type: "number[]" }], answer: { type: "number" } },
    },
    house: { starter: { code: /Show/ } },
  });
});

test("a package is the same wherever its folder lies, and names no path", async () => {
  await loadCompiler();
  const elsewhere = gameFolder({ ".DS_Store": "x", "notes.txt": "x" });
  const text = JSON.stringify(await buildGame(elsewhere, { checksTypes: false }));
  expect(text).toBe(JSON.stringify(await built()));
  expect(text).not.toContain("cardroom-test-");
});

test("the rules' hash follows the rules, and neither the line ends, the prose nor the players", async () => {
  const hashOf = async (changes) => (await built(changes, { checksTypes: false })).package.rulesHash;
  const same = { "game.ts": RULES.replaceAll("\n", "\r\n"), "rules.md": "# Rules", "house/best.ts": HIGHEST };
  expect(await hashOf(same)).toBe(await hashOf({}));
  expect(await hashOf({ "game.ts": replacing("% 10", "% 100", RULES) })).not.toBe(await hashOf({}));
});

test.each([
  ["no rules", { "game.ts": undefined }, { message: "The game's folder has no game.ts." }],
  ["no starter", { "starter.ts": undefined }, { message: /no starter\.ts/ }],
  [
    "a choice that is never played",
    playing('choose(table, { seat: 1, routine: "Show", among: [1] });'),
    { message: /`yield\*`/, line: 15 },
  ],
  [
    "a yield without its star",
    playing('yield choose(table, { seat: 1, routine: "Show", among: [1] });'),
    { message: /`yield\*`/, line: 15 },
  ],
  [
    "rules that use a declared constant",
    {
      ...declaring("export declare const N: number;"),
      ...top('import { N } from "./HighCardParam.js"; console.log(N);'),
    },
    { advice: /take it from the deal/, line: 2 },
  ],
  [
    "a starter with an import",
    { "starter.ts": `import "./game.js";\n${HIGHEST}` },
    { message: /Teams get starter\.ts alone/ },
  ],
  ["no parameter module", { [PARAM]: undefined }, { message: /no <Name>Param\.ts/ }],
  ["two parameter modules", { "OtherParam.ts": INTERFACE }, { file: "OtherParam.ts" }],
  ["a type error", top('const n: number = "1";'), { code: "type", file: "game.ts", line: 2, frame: /"1"/ }],
  ["a syntax error", top("const = 1;"), { code: "syntax", file: "game.ts", line: 2 }],
  [
    "an import of Node's",
    top('import { readFileSync } from "node:fs";'),
    { code: "forbidden-import", line: 2 },
  ],
  ["an import of no file", top('import "./gone.js";'), { message: /no file "\.\/gone\.js"/, line: 2 }],
  [
    "a misspelt part",
    { "game.ts": rulesWith({ parts: 'win: "fewest-points",' }) },
    { message: /Did you mean to write 'wins'/, line: lineOf(RULES, "/* parts */") },
  ],
  [
    "no Player",
    { [PARAM]: "export type Card = number;" },
    { message: /export interface Player/, file: PARAM },
  ],
  ["only notifications", { [PARAM]: "export interface Player { Start(): void }" }, { message: /an answer/ }],
  [
    "a Map as an argument",
    withRoutine("See(cards: Map<string, number>): void;"),
    { message: /JSON/, line: 2 },
  ],
  ["a promise as an answer", withRoutine("Think(): Promise<number>;"), { message: /JSON/, line: 2 }],
  ["an optional routine", withRoutine("See?(): void;"), { message: /every player has/, line: 2 }],
  [
    "code in the parameter module",
    declaring("export const f = () => 1;"),
    { message: /only numbers/, line: 5 },
  ],
  ["a starter that lacks a routine", { "starter.ts": "export function Start() {}" }, { message: /Show/ }],
  [
    "a house player of the wrong type",
    { "house/odd.ts": showing('"ace"') },
    { message: /Show does not have the type/, file: "house/odd.ts", line: 2 },
  ],
  [
    "a house player that needs the host",
    { "house/odd.ts": `import { Random } from "cardroom/game";\n${showing("new Random(1).pick(hand)")}` },
    { message: /house player cannot use "cardroom\/game"/, file: "house/odd.ts", line: 1 },
  ],
])("a folder with %s gets a diagnostic", async (_name, changes, expected) => {
  expect((await built(changes)).diagnostics[0]).toMatchObject({ severity: "error", ...expected });
});
