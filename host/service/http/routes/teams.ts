import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { pinUpload, renewLink, setExtension } from "../../course/actions.js";
import { starterZip } from "../../course/downloads.js";
import type { Service } from "../../course/service.js";
import { teamView } from "../../course/views.js";
import { typed } from "../access.js";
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
  app.post(
    "/api/teams/:team/token",
    route("staff", "Renew a team's link. The old one stops working", { params }),
    (request) => {
      const team = course.team(request.params.team);
      return { team: team.name, token: renewLink(course, request.actor, team) };
    },
  );
  app.put(
    "/api/teams/:team/extension",
    route("staff", "Give a team a later deadline", { params, body: z.object({ until: instant }) }),
    (request) => {
      setExtension(course, request.actor, course.team(request.params.team), request.body.until);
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
      pinUpload(course, request.actor, course.team(request.params.team), request.body.id);
      return {};
    },
  );
}
