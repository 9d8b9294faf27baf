// The host's end of the JSON messages.
import { parseWithExotics } from "../exotic.js";
import type { CallsMessage, GameMessage, RuntimeReport } from "../runtime/messages.js";
import type { Call, InstanceSetup, Routine } from "../types.js";

export function gameText({ parameters, randomState, keepConsole }: InstanceSetup): string {
  return JSON.stringify({ parameters, randomState, keepConsole } satisfies GameMessage);
}

export function callsText(routines: readonly Routine[], calls: readonly Call[]): string {
  const message: CallsMessage = calls.map(({ routine, args }) => [
    routines.findIndex(({ name }) => name === routine),
    args,
  ]);
  return JSON.stringify(message);
}

export function reportFrom(text: unknown): RuntimeReport {
  return typeof text === "string" ? (parseWithExotics(text) as RuntimeReport) : {};
}
