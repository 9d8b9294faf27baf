import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { setPracticeTerms } from "../../course/actions.js";
import { ladderView } from "../../course/ladder/ladder-view.js";
import type { Service } from "../../course/service.js";
import { LADDER_MODES } from "../../course/types.js";
import { practiceHistory } from "../../course/verdicts/practice-views.js";
import { versionsOf } from "../../course/versions.js";
import { typed } from "../access.js";
import { requireSeen } from "../guards.js";
import { byTeam, route } from "../schemas.js";

const terms = z
  .strictObject({ ladder: z.enum(LADDER_MODES), allowanceMinutes: z.number().min(0).max(600) })
  .partial();

export function practiceRoutes(untyped: FastifyInstance, service: Service): void {
  const app = typed(untyped);
  const { course } = service;

  app.put(
    "/api/practice",
    route("staff", "Switch the ladder, or set the teams' allowance", { body: terms }),
    (request) => {
      requireSeen(request, versionsOf(course).practice, "the practice terms");
      setPracticeTerms(course, request.actor, { ...course.practiceTerms, ...request.body });
      return {};
    },
  );
  app.get(
    "/api/ladder",
    route("signed-in", "The practice ladder's standings, and their trend", {}),
    ({ actor }) => ladderView(service, actor),
  );
  app.get(
    "/api/teams/:team/practice",
    route("team", "The practice scores of a team's uploads, and of the house players", { params: byTeam }),
    ({ params }) => practiceHistory(course, course.team(params.team)),
  );
}
