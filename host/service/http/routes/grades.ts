import type { FastifyInstance } from "fastify";
import { z } from "zod";
import {
  type Gradebook,
  GRADEBOOK_FORMATS,
  gradebookOf,
  writeGradebook,
} from "../../../contest/grading/gradebooks.js";
import { checkImport } from "../../../contest/grading/import-check.js";
import { parseSettings } from "../../../contest/settings/settings.js";
import type { Service } from "../../course/service.js";
import { gradesOf, overrideGrade } from "../../course/tournaments/grades.js";
import { typed } from "../access.js";
import { byId, route, text } from "../schemas.js";

export function gradeRoutes(untyped: FastifyInstance, { course }: Service): void {
  const app = typed(untyped);
  const params = byId;

  const bookOf = (id: number, title: string | undefined): Gradebook =>
    gradebookOf(course.game, course.settings.grades, gradesOf(course, course.tournament(id)).grades, title);

  const download = z.object({
    format: z.enum(GRADEBOOK_FORMATS).default("csv"),
    title: text(200).optional(),
  });
  app.get(
    "/api/tournaments/:id/grades",
    route("staff", "The grades, as a file", { params, querystring: download }),
    (request, reply) => {
      const { format, title } = request.query;
      const book = bookOf(request.params.id, title);
      checkImport(format, book);
      return reply
        .type("text/csv; charset=utf-8")
        .header("content-disposition", `attachment; filename="grades-${format}.csv"`)
        .send(writeGradebook(format, book));
    },
  );
  app.get(
    "/api/tournaments/:id/grades/check",
    route("staff", "What the course site may cap or refuse of that file", { params, querystring: download }),
    (request) => ({
      warnings: checkImport(request.query.format, bookOf(request.params.id, request.query.title)),
    }),
  );
  app.post(
    "/api/tournaments/:id/grades/preview",
    route("staff", "The grades under other `grades` settings. It changes nothing", {
      params,
      body: z.object({ grades: z.unknown().optional() }),
    }),
    (request) => {
      const { grades } = request.body;
      return gradesOf(
        course,
        course.tournament(request.params.id),
        grades === undefined ? undefined : parseSettings(course.game, { grades }).grades,
      );
    },
  );
  const override = z.strictObject({
    subject: text(200),
    grade: z.number().min(0).nullable(),
    reason: text(1000),
  });
  app.put(
    "/api/tournaments/:id/overrides",
    route("staff", "Set a student's or a team's grade by hand, or with null take that back", {
      params,
      body: override,
    }),
    (request) => {
      overrideGrade(course, request.actor, course.tournament(request.params.id), request.body);
      return {};
    },
  );
}
