// `npm start` runs the sample class, and `npm start -- <arguments>` is the command line.
import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "./project.js";
import "./set-up.js";

const SAMPLE_DEALS = 64;

// npm runs scripts in the project's root, but paths mean what they meant where the user typed them.
process.chdir(process.env.INIT_CWD ?? ROOT);
process.env.CARDROOM_COMMAND = "npm start --";

if (process.argv.length === 2) {
  /** @param {string} path */
  const fromHere = (path) => relative(".", join(ROOT, path)) || ".";
  let number = 1;
  while (existsSync(fromHere(`runs/sample-${number}`))) number++;
  const args = [
    "tournament",
    fromHere("submissions/sevens"),
    "--deals",
    `${SAMPLE_DEALS}`,
    "--seed",
    "sample",
    "--config",
    fromHere("submissions/course.json"),
  ];
  process.argv.push(...args, "--out", fromHere(`runs/sample-${number}`));
  process.stderr.write(`Running the sample class: cardroom ${process.argv.slice(2).join(" ")}\n\n`);
}
await import(pathToFileURL(join(ROOT, "dist/host/cli/main.js")).href);
