import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { sameName } from "../../../validator/intake/names.js";
import type { Course } from "../course/course.js";
import { whyNot } from "../course/roles.js";
import type { Actor } from "../course/types.js";
import { SIGN_IN } from "./messages.js";

/** "team" is the team that the path names, and the staff. A reader among the staff gets in only where nothing changes. */
export type Access = "anyone" | "signed-in" | "team" | "staff" | "owner";

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
    /** For a route that changes nothing, though it is no GET. */
    isHarmless?: boolean;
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
  "This link is not valid. It may have been renewed, or its owner has left the roster: ask the staff.";

export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    readonly code: string,
    message: string,
    /** The part of the request that is refused, as the message names it. */
    readonly field?: string,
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
  const { access = "staff", isHarmless } = request.routeOptions.config;
  if (access === "anyone" || request.is404) return;
  const actor = actorOf(course, request);
  if (!actor) throw new HttpError(401, "unauthorized", request.cookies[COOKIE] ? INVALID_LINK : SIGN_IN);
  const isReading = ["GET", "HEAD"].includes(request.method);
  if (request.headers.authorization === undefined && !isReading) requireOwnPage(request);

  const { team = "" } = request.params as { team?: string };
  const mayEnter =
    actor.role === "staff" || access === "signed-in" || (access === "team" && sameName(team, actor.name));
  if (!mayEnter)
    throw new HttpError(
      403,
      "forbidden",
      access === "team" ? "This belongs to another team." : "This is for the staff.",
    );
  const needs = access === "owner" ? access : isReading || isHarmless ? "reader" : "assistant";
  const refusal = actor.staffRole && whyNot(actor.staffRole, needs);
  if (refusal) throw new HttpError(403, "forbidden", refusal);
  request.actor = actor;
}

const TERM_SECONDS = 180 * 24 * 3600;

/** Without a token it signs the browser out. */
export function setCookie({ headers }: FastifyRequest, reply: FastifyReply, token?: string): FastifyReply {
  const options = {
    httpOnly: true,
    sameSite: "strict",
    path: "/",
    secure: headers["x-forwarded-proto"] === "https",
  } as const;
  return token === undefined
    ? reply.clearCookie(COOKIE, options)
    : reply.setCookie(COOKIE, token, { ...options, maxAge: TERM_SECONDS });
}

export function requireOwnPage({ headers }: FastifyRequest): void {
  if (headers[CSRF_HEADER] === undefined)
    throw new HttpError(403, "forbidden", `A request with the cookie needs the header ${CSRF_HEADER}.`);
}
