import { promisify } from "node:util";
import { zip } from "fflate";
import { starterFiles } from "../../api/init.js";
import { playSettings } from "./actions.js";
import { SETTINGS_FILE } from "./checks/tasks.js";
import type { Course } from "./course.js";
import type { Team } from "./types.js";

type Files = [path: string, content: string | Buffer][];

/** A team's starter, with the settings under which `qualify` at home agrees with the server. */
export function starterZip(course: Course, { name }: Team): Promise<Buffer> {
  const settings = `${JSON.stringify(playSettings(course.settings), null, 2)}\n`;
  const files = { ...starterFiles(course.game, name), [SETTINGS_FILE]: settings };
  return packed(Object.entries(files).map(([file, text]) => [`${name}/${file}`, text]));
}

/** One folder a team: the modules of its entered upload, or else of its newest. A rejected one comes as it was sent. */
export function sourcesZip(course: Course): Promise<Buffer> {
  const files = course.people.teams().flatMap((team): Files => {
    const upload = course.entered(team) ?? course.uploads.ofTeam(team.name)[0];
    if (!upload) return [];
    const sources = course.uploads.sources(upload.id);
    const own: Files = sources
      ? Object.entries(sources)
      : course.uploads.files(upload.id).map(({ name, content }) => [name, content]);
    // A module may lie above the main one, but must not leave its team's folder here.
    return own.map(([path, content]) => [
      `${team.name}/${path.replace(/(?<=^|[\\/])\.\.(?=[\\/])/g, "_up")}`,
      content,
    ]);
  });
  return packed(files);
}

async function packed(files: Files): Promise<Buffer> {
  const entries = Object.fromEntries(files.map(([path, content]) => [path, Buffer.from(content)]));
  return Buffer.from(await promisify(zip)(entries));
}
