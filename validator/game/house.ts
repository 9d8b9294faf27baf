import type { Bundle, Script } from "../../sandbox/types.js";
import { entryModule, parameterModule } from "../compile/bundle.js";
import { submissionOf } from "../intake/submission.js";
import { finishBundle } from "../rewrite/finish-bundle.js";
import { EXPORTS, MODULE_FRAME, PARAMETERS } from "../rewrite/module-frame.js";
import type { ModuleContract } from "../types.js";
import { finish, validate } from "../validate.js";
import { bundleFiles, type Joining } from "./bundle-files.js";
import { type Layout, STARTER_FILE } from "./layout.js";
import type { HouseFile } from "./player-interface.js";
import { GameProblems } from "./problems.js";

/** Unlike a team, it may import any of the game's files. */
export async function bundleHousePlayer(
  layout: Layout,
  { file, isFactory }: HouseFile,
  contract: ModuleContract,
): Promise<Bundle> {
  async function scriptOf(joining: Pick<Joining, "entry" | "options" | "replaced">): Promise<Script> {
    const { code, sourceMap } = await bundleFiles(layout, {
      ...joining,
      subject: "A house player",
      libraries: [],
    });
    return { code, sourceMap };
  }
  const path = `./${file}`;
  const imported = `import make from ${JSON.stringify(path)};`;
  const forEachGame = finishBundle(
    await scriptOf({
      entry: isFactory ? `${imported} ${EXPORTS} = make(${PARAMETERS});` : entryModule(path, contract),
      replaced: { [layout.parameterFile]: parameterModule(contract) },
      options: MODULE_FRAME,
    }),
  );
  if (!isFactory) return forEachGame;
  // On the CPU clock a factory's module lasts as long as its context, so it can keep tables. On the counted one, a
  // table that an earlier game had filled would change its time.
  const lasting = await scriptOf({
    entry: `${imported} export default make;`,
    options: {
      globalName: "bundled",
      banner: { js: '(function () { "use strict";' },
      footer: { js: "return bundled.default; })()" },
    },
  });
  return { ...lasting, counted: forEachGame.counted };
}

/** Students import the parameter module by its bare name, which works wherever their file lies. */
export function starterFrom(source: string, { parameterModule }: ModuleContract): string {
  return source.replace(
    new RegExp(`(["'])\\./${parameterModule}(?:\\.[jt]s)?\\1`, "g"),
    `"${parameterModule}"`,
  );
}

/** It is checked as any team's submission is. */
export async function bundleStarter(starter: string, contract: ModuleContract): Promise<Bundle> {
  const team = "starter";
  const submission = submissionOf(team, [{ name: STARTER_FILE, content: Buffer.from(starter) }]);
  const { accepted, diagnostics } = finish(await validate({ submission, team, contract }));
  if (accepted) return accepted.bundle;
  const message = `Teams get ${STARTER_FILE} alone, so it can import only "${contract.parameterModule}".`;
  throw new GameProblems(
    diagnostics
      .filter(({ severity }) => severity === "error")
      .map((problem) =>
        problem.code === "forbidden-import" ? { ...problem, message, advice: undefined } : problem,
      ),
  );
}
