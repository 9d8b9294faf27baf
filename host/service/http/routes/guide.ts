import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { GUIDE_PAGES, guidePage } from "../../course/guide/guide.js";
import type { Service } from "../../course/service.js";
import { typed } from "../access.js";
import { htmlOf } from "../markdown.js";
import { route } from "../schemas.js";

export function guideRoutes(untyped: FastifyInstance, { course }: Service): void {
  const params = z.object({ page: z.enum(GUIDE_PAGES) });
  typed(untyped).get(
    "/api/guide/:page",
    route("signed-in", "A page of the students' guide, with this course's settings", { params }),
    ({ actor, params: { page } }) => {
      function resolve(href: string): string | undefined {
        if (href === "#rules") return href;
        const [, target = page, anchor = ""] = /^(?:(.+)\.md)?(?:#(.+))?$/.exec(href) ?? [];
        return GUIDE_PAGES.some((known) => known === target) ? `#guide/${target}/${anchor}` : undefined;
      }
      return { html: htmlOf(guidePage(course, page, actor.role === "team" ? actor.name : "T11"), resolve) };
    },
  );
}
