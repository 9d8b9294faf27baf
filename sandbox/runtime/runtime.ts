// The first script in every context. The build turns it into text, which evaluates to `runtime`.
// It is given no host function and no host object: only text and numbers go in and come out.
// Once a player has loaded there is no for-of and no array method here, since it may have replaced them.
import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Routine } from "../types.js";
import { AnswerTracer } from "./answer-tracer.js";
import {
  apply,
  defineBuiltIn,
  getOwnPropertyDescriptor,
  parse,
  quickToWrite,
  stringify,
} from "./captured.js";
import { type GameClock, installClock, VirtualClock } from "./clock.js";
import { installStructuredClone } from "./clone.js";
import { makeConsole } from "./console.js";
import { priceBuiltIns } from "./counted/built-ins.js";
import { forbidCodeFromText } from "./counted/code-from-text.js";
import { CountedModule, type CountedScript } from "./counted/counted-module.js";
import { Meter } from "./counted/meter.js";
import { RUNTIME_PRICES } from "./counted/prices.js";
import { Sampler } from "./counted/sampler.js";
import { harden } from "./harden.js";
import { findExtras, removeExtras } from "./language-level.js";
import { fixLocale } from "./locale.js";
import { Mailbox } from "./mailbox.js";
import type {
  CallReader,
  CallsMessage,
  ContextMessage,
  ExportByName,
  GameMessage,
  Instantiate,
} from "./messages.js";
import { isRecord, reduceAnswer, reduceStack, reduceStop, reduceThrown } from "./reduce.js";

type PlayerScript = Instantiate | CountedScript;
type TracedScript = (tracer: AnswerTracer) => PlayerScript;

const NO_PLAYER: ExportByName = () => undefined;
const LOADING = { count: 1, structuredLength: 0 };

let routines: readonly Routine[] = [];
let warm: { mailbox: Mailbox; isUntouched: () => boolean } | undefined;
let clock: GameClock = new VirtualClock();
/** These two only on the counted clock. */
let meter: Meter | undefined;
let countedModule: CountedModule | undefined;
let tracer: AnswerTracer | undefined;
let generator = xoroshiro128plusFromState([0, 0, 0, 0]);
let exported = NO_PLAYER;
let witness: object = {};

const { buffer: consoleBuffer, console } = makeConsole(() => meter?.spend(RUNTIME_PRICES.logLine));

/** Once for a context, before any code of the player. With a mailbox, the context is a warm one. Returns the extras. */
function open(message: string, gauge: SharedArrayBuffer, mailbox?: SharedArrayBuffer): string {
  const context = parse(message) as ContextMessage;
  const { extras = findExtras() } = context;
  routines = context.routines;
  removeExtras(extras);
  if (context.hasUsersLocale) fixLocale();
  defineBuiltIn(globalThis, "console", console);
  defineBuiltIn(Math, "random", () => uniformFloat64(generator));
  installStructuredClone((values) => meter?.spend(values * RUNTIME_PRICES.clonedValue));
  if (context.clock === "counted") {
    clock = meter = new Meter(quickToWrite(new Float64Array(gauge)), context.enforcesLimits);
    forbidCodeFromText();
    priceBuiltIns(meter);
  }
  installClock(clock);
  if (mailbox) warm = { mailbox: new Mailbox(mailbox), isUntouched: harden([routines], context.typedArrays) };
  return stringify(extras);
}

/** Begins a game, with a new instance of the player's module. */
function load(message: string, given: PlayerScript | TracedScript): string | undefined {
  const game = parse(message) as GameMessage;
  generator = xoroshiro128plusFromState(game.randomState);
  consoleBuffer.startGame(game.keepConsole);
  // RegExp.$1 and its kin remember the last match.
  /(?:)/.exec("");

  try {
    tracer = game.tracesAnswers && new AnswerTracer();
    const script = tracer ? (given as TracedScript)(tracer) : given;
    if (meter && !countedModule?.isFor(script, game.parameters))
      countedModule = new CountedModule(script as CountedScript, game.parameters, meter, warm !== undefined);
    clock.startGame(game.timeLimits);
    if (meter && game.isProfiled) meter.sampler = new Sampler();
    clock.startMove(LOADING);
    witness = { hasCaught: false };
    const player = (countedModule?.instantiate ?? (script as Instantiate))(game.parameters, witness);
    exported = typeof player === "function" ? player : (name) => player[name];
    for (let index = 0; index < routines.length; index++) {
      const { name } = routines[index] as Routine;
      if (typeof exported(name) !== "function") throw new TypeError(`the export ${name} is not a function`);
    }
    return report("");
  } catch (thrown) {
    return report(thrownMember(thrown));
  }
}

function addStrings(strings: string): void {
  warm?.mailbox.addStrings(strings);
}

/** Without a message, the calls are in the mailbox. */
function deliver(message?: string): string | undefined {
  const calls = warm && message === undefined ? warm.mailbox.openCalls() : readerOf(message ?? "[]");
  let index = 0;
  clock.startMove(calls);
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
      if (routine.answers) answer = stackMember(result) + answerMember(result, routine);
    }
    return report(answer);
  } catch (thrown) {
    return report(`${thrownMember(thrown)},"during":${index}`);
  }
}

/** For when the gauge has news: the meter has stopped the player, or promise jobs have run since the last report. */
function readMeter(wasReportLost: boolean): string | undefined {
  if (wasReportLost) consoleBuffer.putBack();
  return report(meter?.stop ? `"stop":${reduceStop(meter.stop)}` : "");
}

function thrownMember(thrown: unknown): string {
  meter?.noteOverflow(thrown);
  return `"thrown":${reduceThrown(thrown)}`;
}

function readerOf(message: string): CallReader {
  const calls = parse(message) as CallsMessage;
  let index = 0;
  return {
    count: calls.length,
    structuredLength: hasStructure(calls) ? message.length : 0,
    nextRoutine: () => (calls[index] as CallsMessage[number])[0],
    nextArguments: () => (calls[index++] as CallsMessage[number])[1],
  };
}

function hasStructure(calls: CallsMessage): boolean {
  for (let call = 0; call < calls.length; call++) {
    const args = (calls[call] as CallsMessage[number])[1];
    for (let index = 0; index < args.length; index++) if (typeof args[index] === "object") return true;
  }
  return false;
}

/** It comes before the answer is read, which may run the player's getters. A warm context traces nothing. */
function stackMember(result: unknown): string {
  return tracer ? `"answerStack":${reduceStack(tracer.stackOf(result))},` : "";
}

/** Empty if the answer went into the mailbox. */
function answerMember(result: unknown, { fields }: Routine): string {
  if (!warm || !fields || !isRecord(result)) return `"answer":${reduceAnswer(result, fields)}`;
  const unwritten = warm.mailbox.writeAnswer(result, fields);
  return unwritten ? `"answer":${reduceAnswer(unwritten, fields)}` : "";
}

function report(given: string): string | undefined {
  meter?.endMove();
  const members = meter?.sampler
    ? `"samples":${meter.sampler.take()}${given === "" ? "" : ","}${given}`
    : given;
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
  meter?.endGame();
  if (isClean && countedModule?.reset() === false) countedModule = undefined;
  return isClean;
}

export const runtime = { open, load, addStrings, deliver, readMeter, unload };
