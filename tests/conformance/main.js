// `npm run conformance -- <game> <folder>` compares Cardroom with cases that were made elsewhere.
// Beside this file, <game>.js exports CASE_FILES: for each file's name, a function from one line of it to
// `{ expected, actual }`, or to undefined for a line that is no case.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { safeLine } from "../../dist/host/cli/text.js";

const GAMES = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith(".js") && name !== "main.js")
  .map((name) => name.slice(0, -".js".length));

const say = (line) => console.log(safeLine(line));

function refuse(message) {
  console.error(safeLine(message));
  process.exit(2);
}

function filesIn(folder) {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    refuse(`The folder ${folder} cannot be read: ${error.code}.`);
  }
}

/** Empty if the case passes, and undefined if the line is no case. */
async function differenceIn(line, run) {
  try {
    const result = await run(line);
    if (!result) return undefined;
    const { expected, actual } = result;
    if (isDeepStrictEqual(expected, actual)) return [];
    return [`expected ${JSON.stringify(expected)}`, `actual   ${JSON.stringify(actual)}`];
  } catch (error) {
    return [`cannot be run: ${error.message}`];
  }
}

const [game, given, ...surplus] = process.argv.slice(2);
if (!GAMES.includes(game) || given === undefined || surplus.length > 0)
  refuse(`Usage: npm run conformance -- <${GAMES.join("|")}> <folder>`);
// npm runs scripts in the project's root, wherever the command was typed.
const folder = resolve(process.env.INIT_CWD ?? "", given);
const { CASE_FILES } = await import(`./${game}.js`);

let [passed, failed] = [0, 0];
for (const file of filesIn(folder)) {
  if (!Object.hasOwn(CASE_FILES, file)) {
    say(`${file} is skipped: the case files of ${game} are ${Object.keys(CASE_FILES).join(", ")}`);
    continue;
  }
  const lines = new TextDecoder().decode(readFileSync(join(folder, file))).split(/\r?\n/);
  for (const [index, line] of lines.entries()) {
    const difference = line.trim() === "" ? undefined : await differenceIn(line, CASE_FILES[file]);
    if (difference?.length === 0) passed++;
    if (!difference?.length) continue;
    failed++;
    say(`${file}:${index + 1} differs`);
    for (const detail of difference) say(`  ${detail}`);
  }
}
say(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
