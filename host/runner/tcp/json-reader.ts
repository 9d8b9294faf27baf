import type { Readable } from "node:stream";
import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { show } from "../../base/show.js";
import { MAX_VALUE_BYTES, NUMBER_ENDS_AFTER_MS } from "./limits.js";

/** A value's parts are itself and all that it holds. */
export type Arrival = { value: unknown; parts: number } | Ending;

export interface ValueLimits {
  depth: number;
  parts: number;
}

export interface Ending {
  /** "closed" is between two values. */
  ending: "closed" | "silent" | "garbled";
  /** Completes the sentence "The other end ...". */
  reason: string;
}

const CLOSED: Ending = { ending: "closed", reason: "closed the connection" };
const NEWLINE = 0x0a;
const DEEPER: Partial<Record<TokenType, number>> = {
  [TokenType.LEFT_BRACKET]: 1,
  [TokenType.LEFT_BRACE]: 1,
  [TokenType.RIGHT_BRACKET]: -1,
  [TokenType.RIGHT_BRACE]: -1,
};

/** Reads JSON values however they are cut into packets. It takes no more from the stream while a value is unread. */
export class JsonReader {
  private readonly tokenizer = new Tokenizer({ separator: "", emitPartialTokens: true });
  private readonly values: Arrival[] = [];
  private ending: Ending | undefined;
  private depth = 0;
  /** Since the last whole value. */
  private bytes = 0;
  private parts = 0;
  private bareNumber: NodeJS.Timeout | undefined;
  private wake = (): void => undefined;

  constructor(
    private readonly input: Readable,
    private readonly limits: ValueLimits = { depth: Infinity, parts: Infinity },
  ) {
    const parser = new TokenParser({ separator: "", paths: ["$"] });
    parser.onValue = ({ value }) => {
      if (!this.ending) this.values.push({ value, parts: this.parts });
      [this.bytes, this.parts] = [0, 0];
    };
    this.tokenizer.onToken = (found) => {
      if (!found.partial) {
        this.count(found.token);
        parser.write(found);
      } else if (found.token === TokenType.NUMBER && this.depth === 0) {
        this.bareNumber = setTimeout(() => this.receive(Buffer.from(" ")), NUMBER_ENDS_AFTER_MS);
      }
    };
    input.on("data", (chunk: Buffer) => this.receive(chunk));
    for (const event of ["end", "close", "error"]) input.on(event, () => this.finish());
  }

  get isSpent(): boolean {
    return this.ending !== undefined && this.values.length === 0;
  }

  /** After an ending, every call gives that ending. */
  async next(withinMs?: number): Promise<Arrival> {
    let lastLook: NodeJS.Immediate | undefined;
    // Timers run before sockets are read. If this process was busy, a value that came in time may still be waiting.
    const onTime = (afterMs: number): void => void (lastLook = setImmediate(() => this.giveUp(afterMs)));
    const timer = withinMs === undefined ? undefined : setTimeout(onTime, withinMs, withinMs);
    for (;;) {
      const arrival = this.values.shift() ?? this.ending;
      if (arrival) {
        clearTimeout(timer);
        clearImmediate(lastLook);
        return arrival;
      }
      this.input.resume();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
  }

  /** Leaves the stream to its owner. */
  close(): void {
    this.input.removeAllListeners("data");
    this.end(CLOSED);
  }

  /** Line by line, so that a complaint can quote the line. */
  private receive(chunk: Buffer): void {
    for (let start = 0; start < chunk.length && !this.ending;) {
      const end = chunk.indexOf(NEWLINE, start) + 1 || chunk.length;
      this.read(chunk.subarray(start, end));
      start = end;
    }
    if (this.values.length > 0 || this.ending) this.input.pause();
    this.wake();
  }

  private read(line: Buffer): void {
    clearTimeout(this.bareNumber);
    this.bytes += line.length;
    if (this.bytes > MAX_VALUE_BYTES)
      return this.garble(`sent more than ${MAX_VALUE_BYTES / 2 ** 20} MB without ending a value`);
    try {
      this.tokenizer.write(line);
    } catch {
      this.garble(`sent text that is not JSON, in ${show(line.toString("utf8", 0, 1000).trim())}`);
    }
  }

  private count(token: TokenType): void {
    const { depth, parts } = this.limits;
    const levels = DEEPER[token] ?? 0;
    this.depth += levels;
    if (levels >= 0 && token !== TokenType.COMMA && token !== TokenType.COLON) this.parts++;
    if (this.depth > depth) this.garble(`sent a value that is nested more than ${depth} deep`);
    if (this.parts > parts) this.garble(`sent a value of more than ${parts} parts`);
  }

  private finish(): void {
    if (this.ending) return;
    const isWhole = this.endsBetweenTokens() && this.depth === 0;
    if (isWhole) this.end(CLOSED);
    else this.garble("stopped in the middle of a value");
  }

  private endsBetweenTokens(): boolean {
    try {
      this.tokenizer.end();
      return true;
    } catch {
      return false;
    }
  }

  private giveUp(afterMs: number): void {
    const what = this.depth > 0 ? "did not end its value" : "sent no value";
    this.end({ ending: "silent", reason: `${what} within ${afterMs} ms` });
  }

  private garble(reason: string): void {
    this.end({ ending: "garbled", reason });
  }

  private end(ending: Ending): void {
    this.ending ??= ending;
    clearTimeout(this.bareNumber);
    this.wake();
  }
}
