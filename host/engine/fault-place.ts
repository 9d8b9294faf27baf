import type { Fault } from "./types.js";

/** Why a team is out, and where in its code, for a list that has no room for the whole fault. */
export function withPlace(reason: string, { routine, file, line = 1 }: Partial<Fault> = {}): string {
  const place = [routine && `in ${routine}`, file && `at ${file}:${line}`].filter(Boolean).join(", ");
  return place === "" ? reason : `${reason} (${place})`;
}
