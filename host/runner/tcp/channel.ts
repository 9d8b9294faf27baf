import { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { type Arrival, JsonReader, type ValueLimits } from "./json-reader.js";

/** How long the other end gets to read the last values, before a socket is torn down. */
const LINGER_MS = 1000;

/** JSON values in both directions: over a socket, or over stdin and stdout. */
export class Channel {
  private readonly reader: JsonReader;

  constructor(
    private readonly input: Readable,
    private readonly output: Writable,
    limits?: ValueLimits,
  ) {
    this.reader = new JsonReader(input, limits);
  }

  /** Settles once the value is on its way. It never rejects, since the next read tells of a lost connection. */
  send(value: unknown): Promise<void> {
    return new Promise((resolve) => this.output.write(`${JSON.stringify(value)}\n`, () => resolve()));
  }

  next(withinMs?: number): Promise<Arrival> {
    return this.reader.next(withinMs);
  }

  /** The other end has hung up, and all that it sent has been read. */
  get isSpent(): boolean {
    return this.reader.isSpent;
  }

  close(): void {
    const { input } = this;
    this.reader.close();
    if (!(input instanceof Socket) || input !== this.output) return void input.destroy();
    // Unread input would turn the close into a reset, which can swallow the last values.
    input.resume().end();
    setTimeout(() => input.destroy(), LINGER_MS).unref();
  }
}
