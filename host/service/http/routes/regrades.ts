import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { reportGame } from "../../../engine/transcript.js";
import type { Service } from "../../course/service.js";
import { regradeViews } from "../../course/tournaments/regrade-views.js";
import { Refused } from "../../course/types.js";
import { typed } from "../access.js";
import { byId, created, route, text } from "../schemas.js";

export function regradeRoutes(untyped: FastifyInstance, service: Service): void {
  const app = typed(untyped);
  const { course, regrader } = service;
  const params = byId;
  const explained = { params, body: z.strictObject({ reason: text(1000) }) };

  app.post(
    "/api/tournaments/:id/regrades",
    route("staff", "Score an upload against a finished tournament's field. No grade changes yet", {
      params,
      body: z.strictObject({ uploadId: z.int().positive() }),
      response: { 202: created },
    }),
    (request, reply) => {
      const id = regrader.start(request.actor, request.params.id, request.body.uploadId);
      void reply.code(202);
      return { id };
    },
  );
  app.get(
    "/api/tournaments/:id/regrades",
    route("staff", "A tournament's regrades, with the grades before and after", { params }),
    (request) => ({ regrades: regradeViews(service, course.tournament(request.params.id)) }),
  );
  app.get(
    "/api/regrades/:id/game",
    route("staff", "The game in which a regrade failed", { params }),
    (request) => {
      const { id, tournamentId, failure } = regrader.get(request.params.id);
      if (!failure?.game) throw new Refused("not-found", `Regrade ${id} did not fail in a game.`);
      return reportGame(course.gameOf(course.tournament(tournamentId)), failure.game);
    },
  );
  app.post(
    "/api/regrades/:id/apply",
    route("staff", "Make a regrade's score count", explained),
    (request) => {
      regrader.apply(request.actor, request.params.id, request.body.reason);
      return {};
    },
  );
  app.post(
    "/api/regrades/:id/undo",
    route("staff", "Take back a regrade that is applied", explained),
    (request) => {
      regrader.undo(request.actor, request.params.id, request.body.reason);
      return {};
    },
  );
  app.post(
    "/api/regrades/:id/drop",
    route("staff", "Give up a regrade that is not applied", { params }),
    async (request) => {
      await regrader.drop(request.actor, request.params.id);
      return {};
    },
  );
}
