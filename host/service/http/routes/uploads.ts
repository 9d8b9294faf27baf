import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { acceptLate, addUpload, retryUpload } from "../../course/actions.js";
import type { Service } from "../../course/service.js";
import { type Actor, KINDS, Refused, type Upload } from "../../course/types.js";
import { worstGame } from "../../course/verdicts/practice-views.js";
import { uploadView } from "../../course/views.js";
import { modulesOf } from "../../course/workbench/modules.js";
import { UsageError } from "../../../base/usage-error.js";
import { typed } from "../access.js";
import { byId, byTeam, created, route, UPLOAD_RATE } from "../schemas.js";
import { readForm } from "../upload-form.js";

export function uploadRoutes(untyped: FastifyInstance, service: Service): void {
  const app = typed(untyped);
  const { course } = service;

  function uploadFor({ role, name }: Actor, id: number): Upload {
    const upload = course.uploads.get(id);
    if (upload && (role === "staff" || upload.team === name)) return upload;
    throw new Refused("not-found", `You have no submission ${id}.`);
  }

  const form = { params: byTeam, consumes: ["multipart/form-data"], response: { 202: created } };
  app.post(
    "/api/teams/:team/submissions",
    route("team", "Upload `files` (sources, or one zip) as a `kind` (optional or final)", form, UPLOAD_RATE),
    async (request, reply) => {
      const team = course.team(request.params.team);
      const { fields, files } = await readForm(request);
      const kind = KINDS.find((known) => known === (fields.get("kind") ?? "final"));
      if (!kind) throw new UsageError(`"kind" must be ${KINDS.join(" or ")}.`);
      return reply.code(202).send({ id: addUpload(course, request.actor, team, kind, files) });
    },
  );

  app.get(
    "/api/submissions/:id",
    route("signed-in", "An upload's status and verdict", { params: byId }),
    ({ actor, params }) => uploadView(service, uploadFor(actor, params.id)),
  );
  app.get(
    "/api/submissions/:id/modules",
    route("signed-in", "An upload's source", { params: byId }, UPLOAD_RATE),
    async ({ actor, params }) => ({
      modules: await modulesOf(course, uploadFor(actor, params.id), service.workbench.validators),
    }),
  );
  app.get(
    "/api/submissions/:id/practice/:number",
    route("signed-in", "One of an upload's worst practice games", {
      params: byId.extend({ number: byId.shape.id }),
    }),
    ({ actor, params }) => worstGame(course, uploadFor(actor, params.id), params.number),
  );
  app.post(
    "/api/submissions/:id/retry",
    route("staff", "Try an upload again that the server could not qualify", { params: byId }),
    ({ actor, params }) => {
      retryUpload(course, actor, uploadFor(actor, params.id));
      return {};
    },
  );

  const acceptance = { params: byId, body: z.object({ accepted: z.boolean() }) };
  app.put(
    "/api/submissions/:id/late",
    route("staff", "Let a late upload count", acceptance),
    ({ actor, params, body }) => {
      acceptLate(course, actor, uploadFor(actor, params.id), body.accepted);
      return {};
    },
  );
}
