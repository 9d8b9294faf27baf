import { resolve } from "node:path";
import { type Contents, findSubmissions } from "../../../validator/class/find-submissions.js";
import type { Place } from "../../../validator/class/place.js";
import type { Job } from "../../contest/job.js";
import { checkFound, requirePlace, requireReadable } from "../submissions.js";
import { type Choice, chooseCopies } from "./copies.js";

export interface CheckedClass extends Choice {
  /** All the files and folders that were given, or that lie directly in a class. */
  members: Place[];
}

/** Checks what the paths hold, each a submission or a class. */
export async function checkClass(job: Job, paths: readonly string[]): Promise<CheckedClass> {
  const { submissions, members } = await findClass(job, paths);
  return { ...chooseCopies(await checkFound(job, submissions)), members };
}

export async function findClass(job: Job, paths: readonly string[]): Promise<Contents> {
  const places = await Promise.all(paths.map((path) => requirePlace(path)));
  const contents = await Promise.all(
    places.map((place) => findSubmissions(place, job.game.contract.parameterModule)),
  );
  for (const { excess } of contents)
    if (excess !== undefined) job.notice(`${excess} If it is a class, unpack it, and give the folder.`);
  const found = withoutRepeats(contents.flatMap(({ submissions }) => submissions));
  found.forEach(requireReadable);
  return {
    submissions: found,
    members: withoutRepeats(contents.flatMap(({ members }) => members)),
  };
}

const withoutRepeats = <Each extends Place>(places: Each[]): Each[] => [
  ...new Map(places.map((place) => [resolve(place.path), place])).values(),
];
