// From a game's folder to its package. None of the game's code runs here.
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Bundle, Script } from "../../sandbox/types.js";
import ts from "../compile/typescript.cjs";
import { MAX_DIAGNOSTICS } from "../limits.js";
import { bundleFiles, type Joined } from "./bundle-files.js";
import { contractOf } from "./contract.js";
import { guardLoops } from "./guard-loops.js";
import { bundleHousePlayer, bundleStarter, starterFrom } from "./house.js";
import { type Layout, layoutOf, RULES_FILE, RULES_TEXT_FILE, STARTER_FILE } from "./layout.js";
import { LIBRARIES } from "./libraries.js";
import { InterfaceReader } from "./player-interface.js";
import { GameProblems, requireNone } from "./problems.js";
import { typeErrorsIn } from "./program.js";
import { unplayedCallsIn } from "./unplayed-calls.js";
import { type BuiltGame, type GameBuild, type GamePackage, PACKAGE_FORMAT } from "./types.js";

/** `folder` is absolute. Call `loadBundler` first. */
export async function buildGame(folder: string, { checksTypes = true } = {}): Promise<GameBuild> {
  try {
    const layout = layoutOf(folder);
    if (checksTypes) requireSoundTypes(layout);
    return await packaged(layout);
  } catch (error) {
    if (!(error instanceof GameProblems)) throw error;
    return { diagnostics: error.diagnostics.slice(0, MAX_DIAGNOSTICS) };
  }
}

function requireSoundTypes(layout: Layout): void {
  const { parameterFile, house, tests, views } = layout;
  requireNone(unplayedCallsIn(layout));
  requireNone(typeErrorsIn(layout, [parameterFile, RULES_FILE, ...house, ...tests]));
  if (views.length > 0)
    requireNone(
      typeErrorsIn(
        layout,
        views.map(([, file]) => file),
      ),
    );
}

async function packaged(layout: Layout): Promise<BuiltGame> {
  const read = (file: string): string | undefined => ts.sys.readFile(join(layout.folder, file));
  const reader = new InterfaceReader(layout);
  const playerInterface = reader.playerInterface();
  const contract = contractOf(playerInterface);
  const rules = await moduleOf(layout, RULES_FILE);
  const starter = starterFrom(read(STARTER_FILE) ?? "", contract);

  const house: Record<string, Bundle> = {};
  for (const player of reader.housePlayers())
    house[player.name] = await bundleHousePlayer(layout, player, contract);
  house.starter = await bundleStarter(starter, contract);
  const tests: Record<string, Script> = {};
  for (const file of layout.tests) tests[file] = guardLoops(await moduleOf(layout, file));

  return {
    package: {
      format: PACKAGE_FORMAT,
      rules: guardLoops(rules),
      rulesHash: hashOf(new Map(rules.sources).set(layout.parameterFile, playerInterface.declarations)),
      ...playerInterface,
      starter,
      house,
      views: await viewsOf(layout),
      rulesText: read(RULES_TEXT_FILE),
    },
    tests,
  };
}

const defaultOf = (file: string): string => `export { default } from ${JSON.stringify(`./${file}`)};`;

function moduleOf(layout: Layout, file: string): Promise<Joined> {
  const options = { format: "cjs", banner: { js: '"use strict";' } } as const;
  return bundleFiles(layout, {
    entry: defaultOf(file),
    subject: "The rules",
    libraries: LIBRARIES.rules,
    options,
  });
}

async function viewsOf(layout: Layout): Promise<GamePackage["views"]> {
  const views: GamePackage["views"] = {};
  for (const [kind, file] of layout.views) {
    const options = { format: "cjs", minify: true } as const;
    const joining = { entry: defaultOf(file), subject: "A view", libraries: LIBRARIES.views, options };
    const { code, style } = await bundleFiles(layout, joining);
    views[kind] = { script: code, style };
  }
  return views;
}

/** A checkout on Windows has other line ends, and the same rules. */
function hashOf(sources: Map<string, string>): string {
  const files = [...sources.keys()].sort().map((file) => [file, sources.get(file)?.replaceAll("\r\n", "\n")]);
  return createHash("sha256").update(JSON.stringify(files)).digest("hex");
}
