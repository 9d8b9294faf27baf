import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { GRADEBOOK_FORMATS, writeGradebook } from "../../../contest/grading/gradebooks.js";
import { checkImport } from "../../../contest/grading/import-check.js";
import { SUBJECT_KINDS } from "../../../contest/grading/overrides.js";
import { policySchema } from "../../../contest/settings/settings.js";
import { onCurve, onExport, onOverride } from "../../course/doubts.js";
import type { Service } from "../../course/service.js";
import { appealView } from "../../course/tournaments/appeal.js";
import { policyOf } from "../../course/tournaments/curves.js";
import { bookOf, gradebookView, setCurve } from "../../course/tournaments/gradebook.js";
import { gradesOf } from "../../course/tournaments/grades.js";
import { overrideGrade } from "../../course/tournaments/overrides.js";
import { versionOf } from "../../course/versions.js";
import { typed } from "../access.js";
import { askFirst, requireSeen } from "../guards.js";
import { byId, byTeam, harmless, route, text } from "../schemas.js";

const params = byId;
const download = z.object({ format: z.enum(GRADEBOOK_FORMATS).default("csv"), title: text(200).optional() });
const override = z.strictObject({
  subject: text(200),
  kind: z.enum(SUBJECT_KINDS).optional(),
  student: z.int().optional(),
  grade: z.number().min(0).nullable(),
  reason: text(1000),
});

export function gradeRoutes(untyped: FastifyInstance, { course }: Service): void {
  const app = typed(untyped);

  app.get(
    "/api/tournaments/:id/gradebook",
    route("staff", "The grades, with the curve and the overrides", { params }),
    (request) => gradebookView(course, course.tournament(request.params.id)),
  );
  app.get(
    "/api/tournaments/:id/grades",
    route("staff", "The grades, as a file", { params, querystring: download }),
    (request, reply) => {
      const { format, title } = request.query;
      const record = course.tournament(request.params.id);
      const book = bookOf(course, record, title);
      requireSeen(request, versionOf(book.grades), "a grade");
      const warnings = checkImport(format, book);
      askFirst(request, () => [...warnings, ...onExport(course, record)]);
      return reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", `attachment; filename="grades-${format}.csv"`)
        .send(writeGradebook(format, book));
    },
  );
  app.get(
    "/api/tournaments/:id/grades/check",
    route("staff", "What the course site may cap or refuse of that file", { params, querystring: download }),
    ({ params: { id }, query }) => ({
      warnings: checkImport(query.format, bookOf(course, course.tournament(id), query.title)),
    }),
  );
  app.post(
    "/api/tournaments/:id/grades/preview",
    harmless(
      route("staff", "The grades under other `grades` settings. It changes nothing", {
        params,
        body: z.object({ grades: policySchema.optional() }),
      }),
    ),
    (request) => gradesOf(course, course.tournament(request.params.id), request.body.grades),
  );
  app.put(
    "/api/tournaments/:id/curve",
    route("owner", "Give a tournament a curve of its own, and perhaps the later ones too", {
      params,
      body: z.strictObject({ grades: policySchema, isForLater: z.boolean().default(false) }),
    }),
    (request) => {
      const { grades, isForLater } = request.body;
      const record = course.tournament(request.params.id);
      requireSeen(request, versionOf(policyOf(course, record)), "the curve");
      askFirst(request, () => onCurve(course, record, grades, isForLater));
      setCurve(course, request.actor, record, grades, isForLater);
      return {};
    },
  );
  app.put(
    "/api/tournaments/:id/overrides",
    route("staff", "Set a student's, a team's or a league's grade by hand, or with null take that back", {
      params,
      body: override,
    }),
    (request) => {
      const record = course.tournament(request.params.id);
      requireSeen(request, versionOf(record.overrides), "an override");
      askFirst(request, () => onOverride(course, record, request.body));
      overrideGrade(course, request.actor, record, request.body);
      return {};
    },
  );
  app.get(
    "/api/tournaments/:id/appeals/:team",
    route("staff", "How a team's grades came about, and what staff did that bears on them", {
      params: byId.extend(byTeam.shape),
    }),
    ({ params: { id, team } }) => appealView(course, course.tournament(id), course.team(team)),
  );
}
