import { z } from "zod";
import type { Access } from "./access.js";

export const byId = z.object({ id: z.coerce.number().int().positive() });
export const byTeam = z.object({ team: z.string() });
export const created = z.object({ id: z.int() });
export const text = (max: number): z.ZodString => z.string().trim().min(1, "must not be empty").max(max);

/** With any offset. It is kept in UTC. */
export const instant = z.iso
  .datetime({ offset: true })
  .refine((given) => given < "9", "must be before the year 9000")
  .nullable()
  .transform((given) => given && new Date(given).toISOString());

/** In a minute, for whatever stores a submission or has one read. */
export const UPLOAD_RATE = {
  max: (_request: unknown, key: string): number => (key.startsWith("staff ") ? 1200 : 60),
};

const WHO: Record<Access, string> = {
  anyone: "Open to anyone.",
  "signed-in": "For the staff, and for a team where it may see this.",
  team: "For that team and the staff.",
  staff: "For the staff. A reader can change nothing.",
  owner: "For the owners among the staff.",
};

/** A route's access and its description in /openapi.json, so that the two agree. */
export function route<const Schema extends object>(
  access: Access,
  summary: string,
  schema: Schema,
  rate?: typeof UPLOAD_RATE,
) {
  const security = access === "anyone" ? [] : [{ token: [] }];
  return {
    config: { access, rateLimit: rate },
    schema: { summary, description: WHO[access], security, ...schema },
  };
}

/** For a route that changes nothing, though it is no GET. */
export const harmless = <Route extends { config: object }>(described: Route): Route => ({
  ...described,
  config: { ...described.config, isHarmless: true },
});
