// The code that any student can read.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { packageFile } from "../../../sandbox/built-files.js";
import { sourcesOf } from "../../../sandbox/source-position.js";
import { type Submission, submissionAt, submissionOf } from "../../../validator/intake/submission.js";
import type { Game } from "../../engine/game.js";
import { allHousePlayers, hasCode, HOUSE_PREFIX } from "../../players/house.js";

export interface NamedSubmission {
  name: string;
  submission: Submission;
}

export const starterOf = (game: Game): NamedSubmission =>
  named("the starter", { "starter.ts": game.package.starter });

/** The house players, and a built-in game's sample teams. */
export function publicPlayers(game: Game): NamedSubmission[] {
  const house = allHousePlayers(game)
    .filter((player) => hasCode(player) && player.team !== `${HOUSE_PREFIX}starter`)
    .map(({ team, bundle }) => named(team, sourcesOf(bundle)));
  const folder = packageFile(join("submissions", game.name));
  const samples = (game.package.isBuiltIn ? readdirSync(folder).sort() : []).map((team) => ({
    name: `sample ${team}`,
    submission: submissionAt(join(folder, team)),
  }));
  return [...house, ...samples];
}

function named(name: string, sources: Record<string, string>): NamedSubmission {
  // A house player may import from above its game's folder, but a submission has nothing above its root.
  const files = Object.entries(sources).map(([path, text]) => ({
    name: path.replace(/^(\.\.\/)+/, ""),
    content: Buffer.from(text),
  }));
  return { name, submission: submissionOf(name, files) };
}
