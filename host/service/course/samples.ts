import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import type { Game } from "../../engine/game.js";
import { runInit } from "../../api/init.js";
import { checkSubmissions, findSubmissions } from "../../players/submissions.js";
import { fingerprintOf } from "./checks/fingerprint.js";
import { inScratch } from "./checks/tasks.js";
import type { Course } from "./course.js";

/** The folders of the game's sample class, which ships with the package. */
export function sampleFolders(game: Game): string[] {
  const root = dirname(createRequire(import.meta.url).resolve("#package"));
  return findSubmissions(game, [join(root, "submissions", game.name)]);
}

/** What to call each public player, by its fingerprint. */
export function publicFingerprints(course: Course, signal: AbortSignal): Promise<Map<string, string>> {
  return inScratch(course, async (folder) => {
    const starter = runInit(course.game, "T00", join(folder, "T00")).dir;
    const submissions = [...sampleFolders(course.game), starter].map((path) => ({ path }));
    const names = new Map<string, string>();
    for await (const { path, entrant } of checkSubmissions(course.game, submissions, {
      workers: 1,
      signal,
    })) {
      if (entrant)
        names.set(fingerprintOf(entrant), path === starter ? "the starter" : `the sample ${basename(path)}`);
    }
    return names;
  });
}
