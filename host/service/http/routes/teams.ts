import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { pinUpload, setExtension } from "../../course/actions.js";
import { onExtension, onPin } from "../../course/doubts.js";
import { starterZip } from "../../course/downloads.js";
import type { Service } from "../../course/service.js";
import { teamView } from "../../course/views.js";
import { versionOf } from "../../course/versions.js";
import { typed } from "../access.js";
import { askFirst, requireSeen } from "../guards.js";
import { byTeam, instant, route } from "../schemas.js";

export function teamRoutes(untyped: FastifyInstance, service: Service): void {
  const app = typed(untyped);
  const { course } = service;
  const params = byTeam;

  app.get(
    "/api/teams/:team",
    route("team", "A team's deadlines, uploads and regrades", { params }),
    (request) => teamView(service, request.actor, course.team(request.params.team)),
  );
  app.get(
    "/api/teams/:team/starter.zip",
    route("team", "A starter, with the course's settings. `server` is the course's address, for its README", {
      params,
      querystring: z.object({ server: z.url({ protocol: /^https?$/, normalize: true }).optional() }),
    }),
    ({ params: { team }, query, protocol, host }, reply) =>
      reply
        .type("application/zip")
        .send(starterZip(course, course.team(team), query.server ?? `${protocol}://${host}/`)),
  );
  app.put(
    "/api/teams/:team/extension",
    route("staff", "Give a team a later deadline", { params, body: z.object({ until: instant }) }),
    (request) => {
      const team = course.team(request.params.team);
      requireSeen(request, versionOf(team.extension), "this team's extension");
      askFirst(request, () => onExtension(course, request.body.until));
      setExtension(course, request.actor, team, request.body.until);
      return {};
    },
  );
  app.put(
    "/api/teams/:team/pin",
    route("staff", "Enter this upload, whatever the others", {
      params,
      body: z.object({ id: z.int().nullable() }),
    }),
    (request) => {
      const team = course.team(request.params.team);
      requireSeen(request, versionOf(team.pinnedId), "this team's pin");
      askFirst(request, () => onPin(course, team, request.body.id));
      pinUpload(course, request.actor, team, request.body.id);
      return {};
    },
  );
}
