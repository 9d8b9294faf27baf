import { Validator } from "../../../validator/validator.js";
import type { OwnPlayer } from "../tables/setting.js";
import { UsageError } from "../../base/usage-error.js";
import { validate } from "./checks/tasks.js";
import type { Course } from "./course.js";
import type { Actor } from "./types.js";

/** The entered submission of the team that is signed in, for a live table. */
export function ownPlayerOf(course: Course, actor: Actor | undefined): OwnPlayer | undefined {
  const team = actor?.role === "team" ? course.people.team(actor.name) : undefined;
  const upload = team && course.entered(team);
  if (!team || !upload) return undefined;
  return {
    team: team.name,
    game: course.game.name,
    settings: course.settings,
    async load(signal) {
      const validator = new Validator();
      signal.addEventListener("abort", () => void validator.close());
      const { entrant } = await validate({ course, upload, validator }).finally(() => validator.close());
      if (entrant) return entrant;
      throw new UsageError(`The entered upload of ${team.name} is rejected, so it cannot play.`);
    },
  };
}
