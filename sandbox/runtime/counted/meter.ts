import type { TimeLimits } from "../../types.js";
import { apply, getOwnPropertyDescriptor, isArray, isBuiltInFunction } from "../captured.js";
import type { GameClock } from "../clock.js";
import type { MoveSize, Stop } from "../messages.js";
import { Frame } from "./frame.js";
import { builtPrice, copiedPrice, RUNTIME_PRICES } from "./prices.js";
import type { Sampler } from "./sampler.js";
import { GAUGE, MAX_DEPTH, STACK_OVERFLOW, STEPS_PER_MS } from "./units.js";

const RealError = Error;
const RealRangeError = RangeError;

/** `fuel` stays below this, so that V8 keeps it as a small integer. */
const TANK = 2 ** 29;

/**
 * Counts one player's steps. Only its bundle is handed the meter, under a name that the player's code does not have.
 * Stored bundles use the members up to `frame`, so those stay as they are.
 */
export class Meter implements GameClock {
  /** The next steps that may be taken. A bundle subtracts from it, and calls `refuel` once it is negative. */
  fuel = 0;
  depth = 0;
  /** Why the player may not go on. Nothing but a new game clears it. */
  stop: Stop | undefined;
  /** For a game that is profiled. The tank then holds only the steps up to the next sample. */
  sampler: Sampler | undefined;
  /** The steps that were put into `fuel` in this game. */
  private issued = 0;
  private moveEnd = Infinity;
  private gameEnd = Infinity;
  private moveSteps = Infinity;
  private isBetweenMoves = false;

  constructor(
    private readonly gauge: Float64Array,
    private readonly enforcesLimits: boolean,
  ) {}

  refuel(): void {
    this.overdraw(0);
  }

  /** On entering a function with no fuel, or no depth, left. */
  check(): void {
    this.spend(0);
    if (this.depth < MAX_DEPTH) return;
    this.spend(RUNTIME_PRICES.error);
    throw new RealRangeError(`${STACK_OVERFLOW}: calls may nest ${MAX_DEPTH} deep`);
  }

  /** At the start of each `catch`. Where V8's own stack ends differs between runs, so no player may act on that. */
  caught(error?: unknown): void {
    this.noteOverflow(error);
    this.spend(0);
  }

  /** Charges for a new array or collection, by its size. */
  built<Value>(value: Value): Value {
    this.spend(builtPrice(value));
    return value;
  }

  /** Charges for an object that a spread or a rest has filled. */
  copied<Value extends object>(value: Value): Value {
    this.spend(copiedPrice(value));
    return value;
  }

  /** Charges for arguments that are spread. */
  spread(values: Iterable<unknown>): unknown {
    return this.built(isArray(values) ? values : [...values]);
  }

  /** A built-in function, made to pay for each call as a player's own does. Anything else is returned as it is. */
  paying(callback: unknown): unknown {
    if (!isBuiltInFunction(callback)) return callback;
    const spend = (): void => this.spend(RUNTIME_PRICES.builtInCallback);
    return function (this: unknown, ...args: unknown[]): unknown {
      spend();
      return apply(callback, this, args);
    };
  }

  frame(weight: number): Frame {
    return new Frame(this, weight);
  }

  spend(steps: number): void {
    if (steps <= this.fuel) this.fuel = (this.fuel - steps) | 0;
    else this.overdraw(steps);
  }

  noteOverflow(error: unknown): void {
    const isOverflow =
      error instanceof RealRangeError && getOwnPropertyDescriptor(error, "message")?.value === STACK_OVERFLOW;
    if (isOverflow && this.enforcesLimits && !this.stop) this.halt("stack", this.usedSteps, error);
  }

  startGame({ moveMs, gameMs }: TimeLimits): void {
    this.endGame();
    this.moveSteps = moveMs * STEPS_PER_MS;
    this.gameEnd = (gameMs ?? Infinity) * STEPS_PER_MS;
  }

  /** What a bundle does outside a game, such as making its classes, is not limited. */
  endGame(): void {
    this.fuel = this.depth = this.issued = 0;
    this.moveEnd = this.gameEnd = Infinity;
    this.stop = this.sampler = undefined;
  }

  startMove({ count, structuredLength }: MoveSize): void {
    const { move, call, character } = RUNTIME_PRICES;
    const used = this.usedSteps;
    this.isBetweenMoves = false;
    this.gauge[GAUGE.hasNews] = 0;
    this.moveEnd = used + this.moveSteps;
    // If even this passes a limit, the player's first function finds the tank empty, and is the line to blame.
    this.fill(used + move + count * call + structuredLength * character);
  }

  /** Promise jobs run after this. They find the tank empty, which is how the host hears of them. */
  endMove(): void {
    this.gauge[GAUGE.usedSteps] = this.issued = this.usedSteps;
    this.fuel = 0;
    this.isBetweenMoves = true;
  }

  read(): number {
    this.spend(RUNTIME_PRICES.clock);
    return this.usedSteps / STEPS_PER_MS;
  }

  timeLeft(): { moveMs: number; gameMs: number } {
    this.spend(RUNTIME_PRICES.clock);
    const used = this.usedSteps;
    return { moveMs: (this.moveEnd - used) / STEPS_PER_MS, gameMs: (this.gameEnd - used) / STEPS_PER_MS };
  }

  private get usedSteps(): number {
    return this.stop ? this.stop.usedSteps : this.issued - this.fuel;
  }

  private get end(): number {
    if (!this.enforcesLimits) return Infinity;
    return this.moveEnd < this.gameEnd ? this.moveEnd : this.gameEnd;
  }

  private overdraw(steps: number): void {
    if (this.isBetweenMoves) this.gauge[GAUGE.hasNews] = 1;
    const used = this.usedSteps + steps;
    if (!this.stop && used > this.end) this.halt(this.end === this.gameEnd ? "game" : "move", this.end);
    const { stop, sampler } = this;
    const sampled = sampler?.advance(stop?.usedSteps ?? used) ?? 0;
    if (!stop) this.fill(used);
    if (sampled > 0) sampler?.sample(sampled);
    if (!stop) return;
    this.fuel = -1;
    throw new RealError("The player's time is spent");
  }

  private fill(used: number): void {
    const { end, sampler } = this;
    const left = (sampler && sampler.dueAt < end ? sampler.dueAt : end) - used;
    this.fuel = (left < 0 ? 0 : left > TANK ? TANK : left) | 0;
    this.issued = used + this.fuel;
  }

  private halt(cause: Stop["cause"], usedSteps: number, error?: unknown): void {
    const stop: Stop = (this.stop = { cause, usedSteps, stack: "" });
    this.fuel = -1;
    this.gauge[GAUGE.hasNews] = 1;
    try {
      const { stack } = (error ?? new RealError()) as { stack: unknown };
      if (typeof stack === "string") stop.stack = stack;
    } catch {
      // The player has its own way to make stack traces, which may no longer run.
    }
  }
}
