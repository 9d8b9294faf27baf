// The last step of the build: each built-in game's package, made as a teacher's is.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { built, DIST, ROOT } from "./project.js";

const { BUILT_IN, builtInGame } = /** @type {typeof import("../host/games/registry.js")} */ (
  await built("host/games/registry.js")
);
const { packageText } = /** @type {typeof import("../host/games/stored-game.js")} */ (
  await built("host/games/stored-game.js")
);
const { compile } = /** @type {typeof import("../host/players/compile.js")} */ (
  await built("host/players/compile.js")
);
const { fingerprintOf } = /** @type {typeof import("../host/players/fingerprint.js")} */ (
  await built("host/players/fingerprint.js")
);
const { loadBundler } = /** @type {typeof import("../validator/compile/bundler.js")} */ (
  await built("validator/compile/bundler.js")
);
const { buildGame } = /** @type {typeof import("../validator/game/build-game.js")} */ (
  await built("validator/game/build-game.js")
);
const { submissionAt } = /** @type {typeof import("../validator/intake/submission.js")} */ (
  await built("validator/intake/submission.js")
);
const { bundlerPath, Validator } = /** @type {typeof import("../validator/validator.js")} */ (
  await built("validator/validator.js")
);

/** @typedef {(typeof BUILT_IN)[number]} Name */

/**
 * `npm run typecheck` has checked its types. Its page in docs/ is its `rules.md`.
 * @param {Name} name
 */
async function writePackage(name) {
  const build = await buildGame(join(ROOT, "host/games", name), { checksTypes: false });
  if ("diagnostics" in build)
    throw new Error(`${name} cannot be built: ${JSON.stringify(build.diagnostics, null, 2)}`);
  const rulesText = readFileSync(join(ROOT, "docs", `${name}.md`), "utf8");
  writeFileSync(
    join(DIST, "games", `${name}.json`),
    packageText({ ...build.package, rulesText, isBuiltIn: true }),
  );
}

/**
 * With these, a server can tell a copy of a sample without compiling any.
 * @param {Name} name
 * @param {InstanceType<typeof Validator>} validator
 */
async function writeSampleFingerprints(name, validator) {
  const samples = join(ROOT, "submissions", name);
  const names = [];
  for (const team of readdirSync(samples)) {
    const { player } = await compile(
      builtInGame(name),
      submissionAt(join(samples, team)),
      undefined,
      validator,
    );
    if (player) names.push([fingerprintOf(player), `the sample ${team}`]);
  }
  writeFileSync(join(DIST, "games", `${name}.samples.json`), JSON.stringify(names));
}

// As in the validator's process, where optimising the bundler costs more than it saves.
setFlagsFromString("--liftoff-only");
await loadBundler(bundlerPath());
mkdirSync(join(DIST, "games"));
const validator = new Validator();
try {
  let sampling = Promise.resolve();
  for (const name of BUILT_IN) {
    await writePackage(name);
    sampling = sampling.then(() => writeSampleFingerprints(name, validator));
  }
  await sampling;
} finally {
  await validator.close();
}
