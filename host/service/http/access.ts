import type { FastifyInstance, FastifyRequest } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { sameName } from "../../../validator/intake/names.js";
import type { Course } from "../course/course.js";
import type { Actor } from "../course/types.js";
import { SIGN_IN } from "./messages.js";

/** "team" is the team that the path names, and the staff. */
export type Access = "anyone" | "signed-in" | "team" | "staff";

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    /** Set on every route that is not open to anyone. */
    actor: Actor;
  }
}

export const typed = (app: FastifyInstance) => app.withTypeProvider<ZodTypeProvider>();

export const COOKIE = "cardroom";

/** A page of another site cannot set a header without a leave that this server never gives. */
export const CSRF_HEADER = "x-cardroom";

export const INVALID_LINK =
  "This link is not valid. It may have been renewed, or its team left the roster: ask the staff.";

export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function actorOf(course: Course, { headers, cookies }: FastifyRequest): Actor | undefined {
  const token =
    headers.authorization === undefined
      ? cookies[COOKIE]
      : /^Bearer +(\S+)$/i.exec(headers.authorization)?.[1];
  return token === undefined ? undefined : course.people.whoHas(token);
}

/** Runs before a body is read. A route that names no access is for the staff. */
export function admit(course: Course, request: FastifyRequest): void {
  const { access = "staff" } = request.routeOptions.config;
  if (access === "anyone" || request.is404) return;
  const actor = actorOf(course, request);
  if (!actor) throw new HttpError(401, "unauthorized", request.cookies[COOKIE] ? INVALID_LINK : SIGN_IN);
  if (request.headers.authorization === undefined && !["GET", "HEAD"].includes(request.method))
    requireOwnPage(request);

  const { team = "" } = request.params as { team?: string };
  const mayEnter =
    actor.role === "staff" || access === "signed-in" || (access === "team" && sameName(team, actor.name));
  if (!mayEnter)
    throw new HttpError(
      403,
      "forbidden",
      access === "staff" ? "This is for the staff." : "This belongs to another team.",
    );
  request.actor = actor;
}

export function requireOwnPage({ headers }: FastifyRequest): void {
  if (headers[CSRF_HEADER] === undefined)
    throw new HttpError(403, "forbidden", `A request with the cookie needs the header ${CSRF_HEADER}.`);
}
