import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { decodeText } from "../../../../validator/intake/decode.js";
import { setOneSetting, setSettings, setTerms } from "../../course/actions.js";
import { told } from "../../course/audit-sentences.js";
import * as doubts from "../../course/doubts.js";
import { sourcesZip } from "../../course/downloads.js";
import { importRoster } from "../../course/import-roster.js";
import { previewRoster } from "../../course/roster-preview.js";
import type { Service } from "../../course/service.js";
import { overview } from "../../course/overview.js";
import { courseView } from "../../course/views.js";
import { UsageError } from "../../../base/usage-error.js";
import { versionsOf } from "../../course/versions.js";
import { typed } from "../access.js";
import { askFirst, requireSeen } from "../guards.js";
import { byId, created, instant, route, text } from "../schemas.js";

const AUDIT_PAGE = 200;

const terms = z.strictObject({
  title: text(200),
  deadlines: z.strictObject({ optional: instant, final: instant }),
  lastUploadCounts: z.boolean(),
});

const imported = z.object({
  teams: z.array(z.object({ team: z.string(), title: z.string(), token: z.string().optional() })),
  warnings: z.array(z.string()),
});

export function courseRoutes(untyped: FastifyInstance, service: Service): void {
  const app = typed(untyped);
  const { course } = service;

  app.get(
    "/api/course",
    route("signed-in", "Who is asking, with the terms, notices and tournaments", {}),
    ({ actor }) => courseView(service, actor),
  );
  app.get(
    "/api/overview",
    route("staff", "Every team's state, and how long a tournament would take", {}),
    () => overview(service),
  );

  app.post(
    "/api/roster",
    route("staff", "Replace the roster. A new team's token is shown once", {
      consumes: ["text/csv"],
      response: { 200: imported },
    }),
    (request) => {
      const { actor, body } = request;
      if (!Buffer.isBuffer(body))
        throw new UsageError("Send the roster as the body, with the type text/csv.");
      askFirst(request, () => previewRoster(course, body));
      return importRoster(course, actor, body);
    },
  );

  app.get("/api/settings", route("staff", "The settings as written, and with their defaults", {}), () => ({
    text: course.settingsSource.text,
    settings: course.settings,
    version: versionsOf(course).settings,
  }));
  app.put(
    "/api/settings",
    route("staff", "Replace the settings, and qualify the entered uploads again", {
      consumes: ["application/json", "text/plain"],
    }),
    (request) => {
      const { actor, body } = request;
      const written = Buffer.isBuffer(body) ? decodeText(body) : JSON.stringify(body ?? null, null, 2);
      requireSeen(request, versionsOf(course).settings, "the settings");
      askFirst(request, () => doubts.onSettings(course, written));
      setSettings(course, actor, written);
      return {};
    },
  );
  app.put(
    "/api/settings/grades",
    route("owner", "Replace only the `grades` of the settings", { body: z.looseObject({}) }),
    ({ actor, body }) => {
      setOneSetting(course, actor, ["grades"], body);
      return {};
    },
  );
  app.get(
    "/api/clock",
    route("staff", "The course's clock, and what the counted one would fail", {}),
    () => service.clockPreview.view,
  );
  app.post(
    "/api/clock/preview",
    route("staff", "Try the entered uploads on the counted clock. It changes nothing", {}),
    () => {
      service.clockPreview.start();
      return service.clockPreview.view;
    },
  );
  app.put(
    "/api/clock",
    route("staff", "Replace only `limits.clock` in the settings", {
      body: z.object({ clock: z.enum(["cpu", "counted"]) }),
    }),
    ({ actor, body }) => {
      setOneSetting(course, actor, ["limits", "clock"], body.clock);
      return {};
    },
  );
  app.put(
    "/api/terms",
    route("staff", "Set the title, the deadlines, and which upload counts", { body: terms }),
    (request) => {
      requireSeen(request, versionsOf(course).terms, "the terms");
      askFirst(request, () => doubts.onTerms(course, request.body));
      setTerms(course, request.actor, request.body);
      return {};
    },
  );

  app.post(
    "/api/notices",
    route("staff", "Post a notice to all teams", {
      body: z.object({ text: text(5000) }),
      response: { 200: created },
    }),
    ({ body }) => ({
      id: course.records.addNotice(body.text),
    }),
  );
  app.delete("/api/notices/:id", route("staff", "Take a notice down", { params: byId }), ({ params }) => {
    course.records.removeNotice(params.id);
    return {};
  });

  const page = z.object({ before: z.coerce.number().default(Number.MAX_SAFE_INTEGER) });
  app.get(
    "/api/audit",
    route("staff", `The audit log: the newest ${AUDIT_PAGE} entries before an id`, { querystring: page }),
    ({ query }) => ({
      entries: course.audit.before(query.before, AUDIT_PAGE).map((entry) => told(course.audit, entry)),
    }),
  );
  app.get("/api/sources.zip", route("staff", "All sources, one folder a team", {}), (_request, reply) =>
    reply.type("application/zip").send(sourcesZip(course)),
  );
}
