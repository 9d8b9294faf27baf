import { z } from "zod";

/** A setting that is a whole number in a range. Every complaint about it states the range. */
export function whole(min: number, max: number): z.ZodNumber {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.number(error).int(error).min(min, error).max(max, error);
}
