/** Cardroom or the machine failed. It is never charged to a team. */
export class HostError extends Error {
  override readonly name = "HostError";
  readonly code = "host";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
