import type { FastifyInstance } from "fastify";
import { isArchiveName, moduleNameOf } from "../../../../validator/intake/names.js";
import type { NamedFile } from "../../../../validator/intake/submission.js";
import { at } from "../../../base/lists.js";
import { UsageError } from "../../../base/usage-error.js";
import { copyingPage } from "../../../contest/copying/report.js";
import { withSafeNames } from "../../course/file-names.js";
import type { Service } from "../../course/service.js";
import { EARLIER_KINDS } from "../../course/store/earlier-works.js";
import { typed } from "../access.js";
import { byId, route, UPLOAD_RATE } from "../schemas.js";
import { readForm } from "../upload-form.js";

export function copyingRoutes(untyped: FastifyInstance, { course, copyingSearch }: Service): void {
  const app = typed(untyped);

  app.get(
    "/api/copying",
    route("staff", "The pairs of teams that share most code. After a change, it waits for a new search", {}),
    () => copyingSearch.report(),
  );
  app.get(
    "/api/copying.html",
    route("staff", "The same, as one page that needs no server", {}),
    async (_request, reply) => {
      const page = copyingPage(await copyingSearch.report());
      return reply.type("text/html; charset=utf-8").header("content-disposition", "attachment").send(page);
    },
  );

  app.get("/api/earlier-work", route("staff", "The base code and the earlier years' work", {}), () => ({
    files: course.earlierWorks.all(),
  }));
  app.post(
    "/api/earlier-work",
    route(
      "staff",
      "Upload `files` (one zip, or one .ts file) as a `kind` (base or earlier)",
      { consumes: ["multipart/form-data"] },
      UPLOAD_RATE,
    ),
    async (request) => {
      const { fields, files } = await readForm(request);
      const kind = EARLIER_KINDS.find((known) => known === fields.get("kind"));
      if (!kind) throw new UsageError(`"kind" must be ${EARLIER_KINDS.join(" or ")}.`);
      return copyingSearch.add(request.actor, kind, onlyFile(files));
    },
  );
  app.delete(
    "/api/earlier-work/:id",
    route("staff", "Remove such a file", { params: byId }),
    ({ actor, params }) => {
      copyingSearch.remove(actor, params.id);
      return {};
    },
  );
}

function onlyFile(files: readonly NamedFile[]): NamedFile {
  if (files.length > 1) throw new UsageError("Send one file at a time, or pack them as a zip.");
  const file = at(withSafeNames(files), 0);
  if (!isArchiveName(file.name) && moduleNameOf(file.name) === undefined)
    throw new UsageError(`${file.name} is neither a .zip nor a .ts file.`);
  return file;
}
