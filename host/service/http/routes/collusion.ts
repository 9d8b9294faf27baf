import type { FastifyInstance } from "fastify";
import { collusionIn } from "../../../contest/collusion/collusion.js";
import type { CollusionResult } from "../../../contest/collusion/types.js";
import { RunFolder } from "../../../contest/tournament/run/run-folder.js";
import type { Service } from "../../course/service.js";
import { resultOf } from "../../course/tournaments/grades.js";
import { typed } from "../access.js";
import { byId, route } from "../schemas.js";

export function collusionRoutes(untyped: FastifyInstance, { course }: Service): void {
  // A long journal takes seconds to read, and a finished run never changes.
  const results = new Map<number, Promise<CollusionResult>>();

  typed(untyped).get(
    "/api/tournaments/:id/collusion",
    route("staff", "The pairs of teams that play differently in each other's presence", { params: byId }),
    ({ params: { id } }) => {
      resultOf(course.tournament(id));
      const making = results.get(id) ?? RunFolder.open(course.folderOf(id)).then(collusionIn);
      results.set(id, making);
      making.catch(() => results.delete(id));
      return making;
    },
  );
}
