import { UsageError } from "../../base/usage-error.js";
import type { OwnPlayer } from "../tables/setting.js";
import type { Course } from "./course.js";
import type { Actor } from "./types.js";

/** The entered upload of the team that is signed in, for a live table. */
export function ownPlayerOf(course: Course, actor: Actor | undefined): OwnPlayer | undefined {
  const team = actor?.role === "team" ? course.people.team(actor.name) : undefined;
  const upload = team && course.entered(team);
  if (!team || !upload) return undefined;
  return {
    team: team.name,
    game: course.game.name,
    settings: course.settings,
    load() {
      const player = course.uploads.player(upload);
      if (player) return player;
      const why =
        upload.status === "rejected"
          ? "is rejected, so it cannot play"
          : "is not compiled yet. Try again in a moment";
      throw new UsageError(`The entered upload of ${team.name} ${why}.`);
    },
  };
}
