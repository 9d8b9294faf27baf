// The three ways in which a request can be other than what its sender means: wrong, stale, or doubtful.
import type { FastifyRequest, FastifySchemaCompiler } from "fastify";
import type { z } from "zod";
import { describeIssues, fieldAt } from "../../contest/settings/issues.js";
import { HttpError } from "./access.js";
import { ASK_HEADER, DOUBT } from "./messages.js";

/** A refusal names its field, so that a form can put its own label there. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (input: unknown) => {
    const { data, error } = schema.safeParse(input);
    if (!error) return { value: data };
    const [sentence = ""] = describeIssues(error, schema, input, "field");
    return { error: new HttpError(400, "bad-request", `${sentence}.`, fieldAt(error.issues[0]?.path ?? [])) };
  };

/** If-Match has the version that the sender has seen. A script that sends none is not held to one. */
export function requireSeen({ headers }: FastifyRequest, version: string, what: string): void {
  const seen = headers["if-match"]?.replaceAll('"', "");
  if (seen === undefined || seen === version) return;
  throw new HttpError(
    412,
    "stale",
    `Somebody has changed ${what} since this page showed it, so nothing was done. Look at it, and try again.`,
  );
}

/** A page asks its user, and sends the request again without the header. A script is taken at its word. */
export function askFirst({ headers }: FastifyRequest, doubts: () => string[]): void {
  const sentences = headers[ASK_HEADER] === undefined ? [] : doubts();
  if (sentences.length > 0) throw new HttpError(409, DOUBT, sentences.join("\n\n"));
}
