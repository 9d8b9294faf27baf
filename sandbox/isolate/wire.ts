// The host's end of the JSON messages.
import { parseWithExotics } from "../exotic.js";
import type { CallsMessage, GameMessage, GuestReport } from "../guest/messages.js";
import type { Call, GuestSetup, Routine } from "../types.js";

export function gameText({ parameters, randomState, keepConsole }: GuestSetup): string {
  return JSON.stringify({ parameters, randomState, keepConsole } satisfies GameMessage);
}

export function callsText(routines: readonly Routine[], calls: readonly Call[]): string {
  const message: CallsMessage = calls.map(({ routine, args }) => [
    routines.findIndex(({ name }) => name === routine),
    args,
  ]);
  return JSON.stringify(message);
}

export function reportFrom(text: unknown): GuestReport {
  return typeof text === "string" ? (parseWithExotics(text) as GuestReport) : {};
}
