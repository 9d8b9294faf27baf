import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import multipart from "@fastify/multipart";
import rateLimit from "@fastify/rate-limit";
import swagger from "@fastify/swagger";
import { fastify, type FastifyBaseLogger, type FastifyError, type FastifyInstance } from "fastify";
import { jsonSchemaTransform, serializerCompiler } from "fastify-type-provider-zod";
import { MAX_ARCHIVE_BYTES } from "../../../validator/limits.js";
import type { Service } from "../course/service.js";
import { Refused } from "../course/types.js";
import { MAX_ROSTER_BYTES } from "../../contest/grading/roster.js";
import { storageProblem } from "../../base/storage-problem.js";
import { UsageError } from "../../base/usage-error.js";
import { GameError } from "../../engine/game-error.js";
import { VERSION } from "../../base/version.js";
import { actorOf, admit, HttpError } from "./access.js";
import { validatorCompiler } from "./guards.js";
import { copyingRoutes } from "./routes/copying.js";
import { collusionRoutes } from "./routes/collusion.js";
import { courseRoutes } from "./routes/course.js";
import { gameRoutes } from "./routes/games.js";
import { gradeRoutes } from "./routes/grades.js";
import { guideRoutes } from "./routes/guide.js";
import { houseRoutes } from "./routes/house.js";
import { notFoundPage, pageRoutes } from "./routes/pages.js";
import { linkRoutes, staffRoutes } from "./routes/people.js";
import { practiceRoutes } from "./routes/practice.js";
import { regradeRoutes } from "./routes/regrades.js";
import { type TableOptions, tableRoutes } from "./routes/tables.js";
import { teamRoutes } from "./routes/teams.js";
import { tournamentRoutes } from "./routes/tournaments.js";
import { uploadRoutes } from "./routes/uploads.js";
import { draftRoutes, experimentRoutes } from "./routes/workbench.js";
import { MAX_FILES } from "./upload-limits.js";

/** A class shares one address, so those who are signed in count one by one, and the others get a wide margin. */
const REQUESTS_A_MINUTE = { signedIn: 12_000, byAddress: 30_000 };
const SLOWEST_REQUEST_MS = 300_000;
const FILE_TYPES = [
  "text/csv",
  "text/tab-separated-values",
  "text/plain",
  "application/vnd.ms-excel",
  "application/octet-stream",
];
const STATUS_OF_REFUSAL = {
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "too-many-requests": 429,
};
const CODE_OF_STATUS: Record<number, string> = {
  404: "not-found",
  413: "too-large",
  429: "too-many-requests",
};

export interface AppOptions {
  tables: TableOptions;
  /** The addresses of proxies whose X-Forwarded-For is believed, separated by commas. */
  trustProxy?: string | undefined;
}

export async function createApp(
  service: Service,
  { tables, trustProxy }: AppOptions,
): Promise<FastifyInstance> {
  const { course } = service;
  const loggerInstance: FastifyBaseLogger = service.log;
  const app = fastify({
    loggerInstance,
    trustProxy,
    requestTimeout: SLOWEST_REQUEST_MS,
    forceCloseConnections: true,
  });
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  // Rosters and settings arrive as bytes, since their encoding is for the reader to find out.
  app.removeContentTypeParser("text/plain");
  app.addContentTypeParser(
    FILE_TYPES,
    { parseAs: "buffer", bodyLimit: MAX_ROSTER_BYTES },
    (_request, body, done) => done(null, body),
  );

  await app.register(cookie);
  await app.register(helmet, {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        "default-src": ["'none'"],
        ...Object.fromEntries(
          ["script-src", "style-src", "connect-src", "img-src"].map((source) => [source, ["'self'"]]),
        ),
        ...Object.fromEntries(
          ["base-uri", "form-action", "frame-ancestors"].map((source) => [source, ["'none'"]]),
        ),
      },
    },
    // That is for whoever holds the certificate to decide.
    strictTransportSecurity: false,
  });
  await app.register(rateLimit, {
    timeWindow: 60_000,
    keyGenerator(request) {
      const actor = actorOf(course, request);
      return actor ? `${actor.role} ${actor.name}` : request.ip;
    },
    max: (_request, key) => (key.includes(" ") ? REQUESTS_A_MINUTE.signedIn : REQUESTS_A_MINUTE.byAddress),
  });
  await app.register(multipart, {
    preservePath: true,
    limits: { fileSize: MAX_ARCHIVE_BYTES, files: MAX_FILES, fieldSize: 100 },
  });
  await app.register(swagger, {
    openapi: {
      info: { title: "Cardroom", version: VERSION, description: "Errors are { code, message }." },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    },
    transform: jsonSchemaTransform,
  });

  app.decorateRequest("actor");
  // Not onRequest: the rate limit must count refused requests too.
  app.addHook("preParsing", (request, reply, _payload, done) => {
    void reply.header("cache-control", "no-store");
    admit(course, request);
    done();
  });
  app.setNotFoundHandler(({ url, headers }, reply) => {
    if (!url.startsWith("/api/") && headers.accept?.includes("text/html"))
      return reply.code(404).type("text/html; charset=utf-8").send(notFoundPage(url));
    throw new HttpError(404, "not-found", "There is nothing at this address.");
  });
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const { statusCode, code, message, field } = asHttpError(error);
    if (statusCode >= 500) request.log.error({ err: error }, "a request failed");
    return reply.code(statusCode).type("application/json").send({ code, message, field });
  });

  for (const addRoutes of [
    pageRoutes,
    courseRoutes,
    staffRoutes,
    linkRoutes,
    houseRoutes,
    teamRoutes,
    uploadRoutes,
    tournamentRoutes,
    gradeRoutes,
    regradeRoutes,
    copyingRoutes,
    collusionRoutes,
    draftRoutes,
    experimentRoutes,
    practiceRoutes,
    guideRoutes,
  ])
    addRoutes(app, service);
  gameRoutes(app, service, tables);
  await tableRoutes(app, service, tables);
  return app;
}

function asHttpError(error: FastifyError): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof Refused)
    return new HttpError(STATUS_OF_REFUSAL[error.code], error.code, error.message);
  if (error instanceof UsageError) return new HttpError(400, "bad-request", error.message);
  if (error instanceof GameError) return new HttpError(500, "host", error.message);
  const problem = storageProblem(error);
  if (problem)
    return new HttpError(
      507,
      "host",
      `The server could not store that: ${problem}. Nothing was changed. Tell the staff, and try again later.`,
    );
  const { statusCode = 500, message } = error;
  if (statusCode >= 500)
    return new HttpError(500, "host", "The server failed. No team is at fault, and its log has the details.");
  return new HttpError(statusCode, CODE_OF_STATUS[statusCode] ?? "bad-request", message);
}
