// The first script in every context. The build turns it into text, which evaluates to `runtime`.
// It is given no host function and no host object: only text and numbers go in and come out.
// Once a player has loaded there is no for-of and no array method here, since it may have replaced them.
import clone from "@ungap/structured-clone";
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Routine } from "../types.js";
import { apply, defineBuiltIn, getOwnPropertyDescriptor, parse } from "./captured.js";
import { installVirtualClock } from "./clock.js";
import { installConsole } from "./console.js";
import { harden } from "./harden.js";
import { fixLanguageLevel } from "./language-level.js";
import { Mailbox } from "./mailbox.js";
import type { CallReader, CallsMessage, GameMessage } from "./messages.js";
import { isRecord, reduceAnswer, reduceThrown } from "./reduce.js";

type ExportByName = (name: string) => unknown;
type Instantiate = (
  parameters: GameMessage["parameters"],
  witness: object,
) => ExportByName | Record<string, unknown>;

const NO_PLAYER: ExportByName = () => undefined;

let routines: readonly Routine[] = [];
let warm: { mailbox: Mailbox; isUntouched: () => boolean } | undefined;
let generator = xoroshiro128plusFromState([0, 0, 0, 0]);
let exported = NO_PLAYER;
let witness: object = {};

fixLanguageLevel();
const rewindClock = installVirtualClock();
const consoleBuffer = installConsole();
defineBuiltIn(Math, "random", () => uniformFloat64(generator));
defineBuiltIn(globalThis, "structuredClone", (value: unknown) => clone(value));

/** Once for a context, before any code of the player. With shared memory, the context is a warm one. */
function open(routineList: string, memory?: SharedArrayBuffer): void {
  routines = parse(routineList) as Routine[];
  if (memory) warm = { mailbox: new Mailbox(memory), isUntouched: harden([routines]) };
}

/** Begins a game, with a new instance of the player's module. */
function load(message: string, instantiate: Instantiate): string | undefined {
  const game = parse(message) as GameMessage;
  generator = xoroshiro128plusFromState(game.randomState);
  rewindClock();
  consoleBuffer.startGame(game.keepConsole);
  // RegExp.$1 and its kin remember the last match.
  /(?:)/.exec("");

  try {
    witness = { hasCaught: false };
    const player = instantiate(game.parameters, witness);
    exported = typeof player === "function" ? player : (name) => player[name];
    for (let index = 0; index < routines.length; index++) {
      const { name } = routines[index] as Routine;
      if (typeof exported(name) !== "function") throw new TypeError(`the export ${name} is not a function`);
    }
    return report("");
  } catch (thrown) {
    return report(`"thrown":${reduceThrown(thrown)}`);
  }
}

function addStrings(strings: string): void {
  warm?.mailbox.addStrings(strings);
}

/** Without a message, the calls are in the mailbox. */
function deliver(message?: string): string | undefined {
  const calls = warm && message === undefined ? warm.mailbox.openCalls() : readerOf(message ?? "[]");
  let index = 0;
  try {
    let answer = "";
    for (; index < calls.count; index++) {
      const routine = routines[calls.nextRoutine()] as Routine;
      const result: unknown = apply(
        exported(routine.name) as () => unknown,
        undefined,
        calls.nextArguments(),
      );
      // Only the last call is ever a question, so the mailbox is free by now.
      if (routine.answers) answer = answerMember(result, routine);
    }
    return report(answer);
  } catch (thrown) {
    return report(`"thrown":${reduceThrown(thrown)},"during":${index}`);
  }
}

function readerOf(message: string): CallReader {
  const calls = parse(message) as CallsMessage;
  let index = 0;
  return {
    count: calls.length,
    nextRoutine: () => (calls[index] as CallsMessage[number])[0],
    nextArguments: () => (calls[index++] as CallsMessage[number])[1],
  };
}

/** Empty if the answer went into the mailbox. */
function answerMember(result: unknown, { fields }: Routine): string {
  if (!warm || !fields || !isRecord(result)) return `"answer":${reduceAnswer(result, fields)}`;
  const unwritten = warm.mailbox.writeAnswer(result, fields);
  return unwritten ? `"answer":${reduceAnswer(unwritten, fields)}` : "";
}

function report(members: string): string | undefined {
  const lines = consoleBuffer.take();
  if (lines === "") return members === "" ? undefined : `{${members}}`;
  return `{"console":[${lines}]${members === "" ? "" : ","}${members}}`;
}

/** Ends a game. True if it changed no built-in, and if no write that it caught can have been refused. */
function unload(): boolean {
  // By its descriptor, and only once the built-ins are known to be whole, so that no code of the player runs.
  const isClean =
    warm?.isUntouched() === true && getOwnPropertyDescriptor(witness, "hasCaught")?.value === false;
  exported = NO_PLAYER;
  witness = {};
  return isClean;
}

export const runtime = { open, load, addStrings, deliver, unload };
