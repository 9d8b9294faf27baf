import type { Readable } from "node:stream";
import { Tokenizer, TokenParser, TokenType } from "@streamparser/json";
import { show } from "../games/show.js";
import { MAX_VALUE_BYTES, NUMBER_ENDS_AFTER_MS } from "./limits.js";

export type Arrival = { value: unknown } | Ending;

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
  private readonly values: unknown[] = [];
  private ending: Ending | undefined;
  private depth = 0;
  /** Since the last whole value. */
  private bytes = 0;
  private bareNumber: NodeJS.Timeout | undefined;
  private wake = (): void => undefined;

  constructor(
    private readonly input: Readable,
    private readonly maxDepth = Infinity,
  ) {
    const parser = new TokenParser({ separator: "", paths: ["$"] });
    parser.onValue = ({ value }) => {
      if (!this.ending) this.values.push(value);
      this.bytes = 0;
    };
    this.tokenizer.onToken = (found) => {
      if (!found.partial) {
        this.nest(DEEPER[found.token] ?? 0);
        parser.write(found);
      } else if (found.token === TokenType.NUMBER && this.depth === 0) {
        this.bareNumber = setTimeout(() => this.receive(Buffer.from(" ")), NUMBER_ENDS_AFTER_MS);
      }
    };
    input.on("data", (chunk: Buffer) => this.receive(chunk));
    for (const event of ["end", "close", "error"]) input.on(event, () => this.finish());
  }

  /** After an ending, every call gives that ending. */
  async next(withinMs?: number): Promise<Arrival> {
    const timer = withinMs === undefined ? undefined : setTimeout(() => this.giveUp(withinMs), withinMs);
    while (this.values.length === 0 && !this.ending) {
      this.input.resume();
      await new Promise<void>((resolve) => (this.wake = resolve));
    }
    clearTimeout(timer);
    return this.ending && this.values.length === 0 ? this.ending : { value: this.values.shift() };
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

  private nest(levels: number): void {
    this.depth += levels;
    if (this.depth > this.maxDepth)
      this.garble(`sent a value that is nested more than ${this.maxDepth} deep`);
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
