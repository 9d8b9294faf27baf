/** Wrong arguments, settings or paths. Its message names the cause, and is all that a user needs to see. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly code = "usage";
}
