import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { sevens } from "../../../support/built-in.js";
import { readSettingsFile } from "../../../../host/contest/settings/settings-file.js";
import { parseSettings } from "../../../../host/contest/settings/settings.js";
import { file, folder } from "../../../support/files.js";

const read = (content: string | Buffer) => readSettingsFile(sevens, file("course.json", content));

test("every key is optional", () => {
  expect(parseSettings(sevens, { limits: { memoryMb: 64 } })).toMatchObject({
    limits: { moveMs: 3000, gameMs: null, memoryMb: 64 },
    faultsAllowed: 0,
    tableSizes: [2, 3, 4, 5, 6, 7, 8, 9],
    house: [],
    rules: { rewards: [10, -5, 25], tableCards: 1, informSelf: false, GameSpecialNum: 7, MaxNumPlayers: 19 },
    grades: {
      curve: [
        [0.3, 60],
        [0.7, 100],
      ],
      anchor: null,
      leagueWeight: 0,
      excluded: 0,
    },
  });
});

test("settings with their defaults filled in, as a run stores them, parse to themselves", () => {
  const settings = parseSettings(sevens, { rules: { symbols: "random" } });
  expect(parseSettings(sevens, JSON.parse(JSON.stringify(settings)))).toEqual(settings);
});

test("default table sizes that the rules cannot seat are dropped", () => {
  expect(parseSettings(sevens, { rules: { symbols: { A: [1, 2] } } }).tableSizes).toEqual([2, 3]);
});

test.each([
  [[], "the whole must be an object"],
  [{ limit: {} }, "no setting limit (did you mean limits?)"],
  [{ moveMs: 5 }, "no setting moveMs (did you mean limits.moveMs?)"],
  [{ rules: { reward: [] } }, "no setting rules.reward (did you mean rules.rewards?)"],
  [{ limits: { somethingElse: 1 } }, "(there are moveMs, gameMs, memoryMb, clock)"],
  [{ limits: { clock: "wall" } }, 'must be one of "cpu", "counted"'],
  [{ limits: { moveMs: "300" } }, 'limits.moveMs must be a whole number from 1 to 3600000, but is "300"'],
  [{ limits: { memoryMb: 4 } }, "limits.memoryMb must be a whole number from 8 to 4096, but is 4"],
  [{ house: "house:random" }, "house must be a list"],
  [{ tableSizes: [] }, "tableSizes needs at least one size"],
  [{ tableSizes: [1, 4, 20] }, "tableSizes has 1 and 20, but these rules seat 2 to 19 players"],
  [
    {
      grades: {
        curve: [
          [0.7, 1],
          [0.3, 2],
        ],
      },
    },
    "grades.curve needs rising scores",
  ],
  [{ rules: { informSelf: "yes" } }, "rules.informSelf must be true or false"],
  [{ rules: { order: "any" } }, 'rules.order must be one of "values-first"'],
  [{ rules: { rewards: [1, 2] } }, "rules.rewards must be"],
  [{ rules: { rewards: [1, 2, 51] } }, "rules.rewards[2] must be a whole number from -50 to 50, but is 51"],
  [{ rules: { symbols: { A: [1, 21] } } }, "rules.symbols.A[1] must be a whole number from -20 to 20"],
  [{ rules: { symbols: { 10: [1, 1] } } }, 'the key "10" in rules.symbols must be one printable character'],
  [{ rules: { suits: { S: "black" } } }, "rules.suits.S must be one printable character"],
  [{ rules: { GameNumRepBase: 7 } }, "rules.GameSpecialNum must be below GameNumRepBase"],
  [{ rules: { MaxNumSymbols: 12 } }, "rules.symbols has 13 symbols, but MaxNumSymbols is 12"],
  [{ rules: { MaxNumSuits: 3 } }, "rules.suits has 4 suits"],
  [{ rules: { MaxNumColors: 1 } }, "rules.suits has 2 colours"],
  [{ rules: { tableCards: 51 } }, "rules.tableCards leaves too few of the deck's 52 cards"],
  [
    {
      rules: {
        symbols: "random",
        MaxNumSuits: 26,
        suits: Object.fromEntries([..."abcdefghijklmnopqrstuvwxyz"].map((suit) => [suit, "B"])),
      },
    },
    "pass 6000",
  ],
])("%j is refused: %s", (input, message) => {
  expect(() => parseSettings(sevens, input)).toThrow(message);
});

test("all problems are named at once", () => {
  expect(() => parseSettings(sevens, { faultsAllowed: -1, colour: 1 })).toThrow(
    /faultsAllowed must.*\n.*no setting colour/,
  );
});

const CLEAN = '{\n"rules": { "suits": { "é": "€", "S": "B" } }\n}';

test.each([
  ["a BOM and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", iconv.encode(CLEAN, "utf-16le", { addBOM: true })],
  ["Windows-1252", iconv.encode(CLEAN, "windows-1252")],
  ["comments and a trailing comma", `// 2B03\n${CLEAN.replace("\n}", ", /* end */\n}")}`],
])("a file with %s reads as a clean one", (_name, content) => {
  expect(read(content)).toEqual(parseSettings(sevens, JSON.parse(CLEAN)));
});

test.each([
  ["", "is empty"],
  ['{\n  "house": []\n  "rules": {}\n}', "line 3, column 3: this is not JSON: comma expected"],
  ["{ “house”: [] }", "straight double quotes"],
  ['{\u00a0"house": [] }', "special space"],
  ['{ "rules": {', "at the end of the file"],
  ['{ "limits": { "moveMs": 1,\n"moveMs": 2 } }', 'line 2, column 1: the key "moveMs" is given twice'],
  ['{ "__proto__": {} }', "no setting __proto__"],
  ["[".repeat(100_000), "nested too deeply"],
])("file %# is refused with its cause", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("a wrong path is named", () => {
  expect(() => readSettingsFile(sevens, "nowhere.json")).toThrow("There is no settings file nowhere.json");
  expect(() => readSettingsFile(sevens, folder())).toThrow("is a folder");
});
