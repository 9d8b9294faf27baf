// The entry point of the process that builds a game. Its argument is the folder, and it prints the `GameBuild`.
import { loadBundler } from "../compile/bundler.js";
import { bundlerPath } from "../validator.js";
import { buildGame } from "./build-game.js";

await loadBundler(bundlerPath());
process.stdout.write(JSON.stringify(await buildGame(process.argv[2] ?? "")), () => process.exit());
