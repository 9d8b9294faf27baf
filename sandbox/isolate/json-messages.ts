// The host's end of the JSON messages.
import { parseWithExotics } from "../exotic.js";
import type { CallsMessage, ContextMessage, RuntimeReport } from "../runtime/messages.js";
import type { Call, InstanceSetup, Routine } from "../types.js";

export const contextText = (message: ContextMessage): string => JSON.stringify(message);

/** All the games of a deal share each seat's setup. */
const gameTexts = new WeakMap<InstanceSetup, string>();

export function gameText(setup: InstanceSetup): string {
  const text = gameTexts.get(setup) ?? JSON.stringify({ ...setup, routines: undefined });
  gameTexts.set(setup, text);
  return text;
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
