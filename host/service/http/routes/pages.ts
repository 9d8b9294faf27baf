import { readFileSync } from "node:fs";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { builtFile } from "../../../../sandbox/built-files.js";
import { UsageError } from "../../../base/usage-error.js";
import { HealthMonitor } from "../../course/health.js";
import type { Service } from "../../course/service.js";
import { HttpError, INVALID_LINK, requireOwnPage, setCookie, typed } from "../access.js";
import { harmless, route } from "../schemas.js";

// Addresses are relative, so that a proxy may serve the course under a path.
const pageOf = (bundle: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Cardroom</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="${bundle}.css">
<script defer src="${bundle}.js"></script>
</head>
<body><noscript>Cardroom needs JavaScript.</noscript></body>
</html>
`;

/** For a person who has mistyped an address. */
export function notFoundPage(url: string): string {
  const [path = ""] = url.split("?");
  const root = `./${"../".repeat(Math.max(0, path.split("/").length - 2))}`;
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Cardroom</title>
<link rel="stylesheet" href="${root}service.css">
<main class="stack page">
<h1>There is no such page</h1>
<p>Go to <a href="${root}">the course</a>, or to <a href="${root}tables">the live tables</a>.</p>
</main>
</html>
`;
}

const ICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect x="2" width="12" height="16" rx="2" fill="#14654a"/><path d="m8 4 3 4-3 4-3-4z" fill="#fff"/></svg>';

const built = (name: string): string => readFileSync(builtFile(`web/${name}`), "utf8");

export function pageRoutes(untyped: FastifyInstance, service: Service): void {
  const app = typed(untyped);
  const { course } = service;
  const files = [
    ["/", "text/html", pageOf("service")],
    ["/tables", "text/html", pageOf("tables")],
    ["/icon.svg", "image/svg+xml", ICON],
    ["/service.js", "text/javascript", built("service.js")],
    ["/service.css", "text/css", built("service.css")],
    ["/editor.js", "text/javascript", built("editor.js")],
    ["/tables.js", "text/javascript", built("tables.js")],
    ["/tables.css", "text/css", built("tables.css")],
  ] as const;
  for (const [path, type, content] of files) {
    app.get(path, route("anyone", "A part of the pages", {}), (_request, reply) =>
      reply.type(`${type}; charset=utf-8`).send(content),
    );
  }
  // Not the page itself, whose addresses are relative.
  app.get("/tables/", route("anyone", "Leads to /tables", {}), (_request, reply) =>
    reply.redirect("../tables"),
  );
  const monitor = new HealthMonitor(service);
  app.get(
    "/healthz",
    route("anyone", "Whether the server works. 503 while it cannot store an upload", {}),
    async (_request, reply) => {
      const health = await monitor.health();
      return reply.code(health.status === "failing" ? 503 : 200).send(health);
    },
  );
  app.get("/openapi.json", route("anyone", "This description", {}), () => app.swagger());

  // A link has its token after "#", which no browser sends and so no log holds. The page posts it here.
  app.post(
    "/api/session",
    route("anyone", "Trade a token for the cookie", { body: z.object({ token: z.string() }) }),
    (request, reply) => {
      requireOwnPage(request);
      const token = request.body.token.trim();
      if (token === "") throw new UsageError("Paste your link, or its part after #token=.");
      const actor = course.people.whoHas(token);
      if (!actor) throw new HttpError(401, "unauthorized", INVALID_LINK);
      return setCookie(request, reply, token).send(actor);
    },
  );
  app.delete("/api/session", harmless(route("signed-in", "Drop the cookie", {})), (request, reply) =>
    setCookie(request, reply).send({}),
  );
}
