// What the downloaded starter has besides a player, so that a team can go on at home with the usual tools.
import { at } from "../../../base/lists.js";
import { dealFromSeed } from "../../../engine/seeds.js";
import { houseField } from "../../../players/house.js";
import { SETTINGS_FILE } from "../../../players/starter.js";
import type { Course } from "../course.js";
import { summaryOf } from "./course-facts.js";
import { sampleTest } from "./sample-test.js";

const SEED = "sample";
/** It runs TypeScript on every Node that Cardroom supports, and finds modules as the validator does. */
const TEST_RUNNER = { tsx: "^4.20.0" };

/** `server` is the course's address. */
export function homeProject(course: Course, team: string, server: string): Record<string, string> {
  const { game, settings } = course;
  const seats = Math.min(...settings.tableSizes);
  const deal = dealFromSeed(game, settings.rules, seats, SEED);
  const scripts = { test: "tsx --import ./tests/sandbox.js --test" };
  return {
    "README.md": readme(course, team, server, seats),
    "package.json": `${JSON.stringify({ private: true, type: "module", scripts, devDependencies: TEST_RUNNER }, null, 2)}\n`,
    ".gitignore": "node_modules/\n",
    [`${game.package.parameterModule}.js`]: parameterModule(game.parameters(deal)),
    "tests/sandbox.js": sandboxGlobal(course),
    "tests/first-move.test.js": sampleTest({ game, deal, seats, seed: SEED }, team),
  };
}

function readme(course: Course, team: string, server: string, seats: number): string {
  const { title, package: gamePackage } = course.game;
  const opponents = Array<string>(seats - 1).fill(at(houseField(course.game), 0).team);
  const commands = [
    ["Play one game, with your console", `play . ${opponents.join(" ")}`],
    ["See where its time goes", `play . ${opponents.join(" ")} --profile`],
    ["Qualify, as the server will", "qualify ."],
    ["Is it better than the starter?", "compare . house:starter"],
  ].map(([purpose = "", command = ""]) => `# ${purpose}\ncardroom ${command} --config ${SETTINGS_FILE}`);
  return `# ${team}'s player for ${title}

Your player is \`${team}.ts\`, and it qualifies as it is. Further modules have names that begin with \`${team}\`.
The rules and the guide are on the course's pages, at <${server}>, where you can also do all this in a browser.

## Test it

\`\`\`sh
npm install
npm test
\`\`\`

That runs each \`*.test.js\` in Node, with the constants in \`${gamePackage.parameterModule}.js\`. In a real game the host supplies them.

## Play it

These need Cardroom itself, which the staff will tell you how to install. Give them in this folder.

\`\`\`sh
${commands.join("\n")}
\`\`\`

## Hand it in

Drop this whole folder on your team's page: only your modules are sent. Or, with your team's link in \`CARDROOM_TOKEN\`:

\`\`\`sh
cardroom submit . --server ${server}
\`\`\`

## This course

${summaryOf(course)}

If the staff change the settings, download the starter again for its \`${SETTINGS_FILE}\`.
`;
}

function parameterModule(values: Readonly<Record<string, number>>): string {
  const constants = Object.entries(values).map(([name, value]) => `export const ${name} = ${value};\n`);
  return `// For your tests only. In a game the host supplies its own values, which may be others.\n${constants.join("") || "export {};\n"}`;
}

function sandboxGlobal({ settings: { limits } }: Course): string {
  return `// What the sandbox has and Node lacks. Here the time never runs out.
globalThis.cardroom = { timeLeft: () => ({ moveMs: ${limits.moveMs}, gameMs: ${limits.gameMs ?? Infinity} }) };
`;
}
