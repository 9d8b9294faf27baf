import { PassThrough, type Readable } from "node:stream";
import { ZipFile } from "yazl";
import { sourcesOf } from "../../../sandbox/source-position.js";
import { starterFiles } from "../../players/starter.js";
import { playSettings } from "./actions.js";
import type { Course } from "./course.js";
import { homeProject } from "./guide/home-project.js";
import type { Team } from "./types.js";

type File = [path: string, content: string | Buffer];

/** A team's starter, with the settings under which `qualify` at home agrees with the server. */
export function starterZip(course: Course, { name }: Team, server: string): Readable {
  const files = {
    ...starterFiles(course.game, name, playSettings(course.settings)),
    ...homeProject(course, name, server),
  };
  return zipped(Object.entries(files).map(([file, text]): File => [`${name}/${file}`, text]));
}

/** One folder a team: the modules of its entered upload, or else of its newest. A rejected one comes as it was sent. */
export function sourcesZip(course: Course): Readable {
  return zipped(sourceFiles(course));
}

function* sourceFiles(course: Course): Generator<File> {
  for (const team of course.people.teams()) {
    const upload = course.entered(team) ?? course.uploads.ofTeam(team)[0];
    if (!upload) continue;
    const player = course.uploads.player(upload);
    const sources = player ? sourcesOf(player.bundle) : course.uploads.sourcesFromFormat1(upload.id);
    const files = sources
      ? Object.entries(sources)
      : course.uploads.files(upload.id).map(({ name, content }): File => [name, content]);
    // A module may lie above the main one, but must not leave its team's folder here.
    for (const [path, content] of files)
      yield [`${team.name}/${path.replace(/(?<=^|[\\/])\.\.(?=[\\/])/g, "_up")}`, content];
  }
}

/** It takes the next file only once the reader has had the last, so one upload at a time is in memory. */
function zipped(files: Iterable<File>): Readable {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  async function addAll(): Promise<void> {
    for (const [path, content] of files) {
      await new Promise((added) => {
        zip.addReadStreamLazy(path, (provide) =>
          provide(null, new PassThrough().end(content).on("end", added)),
        );
      });
    }
    zip.end();
  }
  const fail = (error: unknown): void => void output.destroy(error as Error);
  zip.on("error", fail);
  addAll().catch(fail);
  return output;
}
