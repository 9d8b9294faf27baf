// The last step of the build. With these, a server can tell a copy of a public player without compiling any.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { built, DIST, ROOT } from "./project.js";

/** @param {readonly import("../host/engine/game.js").Game[]} games */
export async function writePublicFingerprints(games) {
  const { submissionAt, submissionOf } = /** @type {typeof import("../validator/intake/submission.js")} */ (
    await built("validator/intake/submission.js")
  );
  const { Validator } = /** @type {typeof import("../validator/validator.js")} */ (
    await built("validator/validator.js")
  );
  const { compile } = /** @type {typeof import("../host/players/compile.js")} */ (
    await built("host/players/compile.js")
  );
  const { fingerprintOf } = /** @type {typeof import("../host/players/fingerprint.js")} */ (
    await built("host/players/fingerprint.js")
  );
  const { kitOf } = /** @type {typeof import("../host/players/kit.js")} */ (
    await built("host/players/kit.js")
  );

  const validator = new Validator();
  try {
    for (const game of games) {
      const samples = join(ROOT, "submissions", game.name);
      const submissions = new Map(
        readdirSync(samples).map((team) => [`the sample ${team}`, submissionAt(join(samples, team))]),
      );
      submissions.set(
        "the starter",
        submissionOf("T00", [{ name: "T00.ts", content: Buffer.from(kitOf(game).starter) }]),
      );
      const names = [];
      for (const [name, submission] of submissions) {
        const { player } = await compile(game, submission, undefined, validator);
        if (player) names.push([fingerprintOf(player), name]);
      }
      writeFileSync(join(DIST, "kits", `${game.name}.public.json`), JSON.stringify(names));
    }
  } finally {
    await validator.close();
  }
}
