import { createReadStream } from "node:fs";
import { rm, stat } from "node:fs/promises";
import { text as readText } from "node:stream/consumers";
import { sha256 } from "../../../base/hash.js";
import { UsageError } from "../../../base/usage-error.js";
import { appendDurably, truncateDurably, writeWhole } from "../../../base/durable.js";

const NEWLINE = 0x0a;
const CHECKSUM_LENGTH = 16;
const ENDING_LENGTH = ',"checksum":""}'.length + CHECKSUM_LENGTH;

interface Line {
  number: number;
  /** Where it starts in the file. */
  offset: number;
  bytes: Buffer;
  isLast: boolean;
}

export interface InspectedLine {
  number: number;
  offset: number;
  length: number;
  text: string;
  isIntact: boolean;
}

/** One JSON object a line, each with a checksum. */
export class Journal<Entry extends object> {
  /** Until this object has written a line whole, a crash or a full disk may have left part of one. */
  private mayBeTorn = true;

  constructor(private readonly path: string) {}

  /** The entries in order. A last line that a crash cut short is left out; damage elsewhere is an error. */
  async *entries(): AsyncGenerator<Entry> {
    for await (const line of this.lines()) {
      const entry = this.parse(line);
      if (entry) yield entry;
    }
  }

  /** Parses only that line, so it is quick in a long journal. Lines count from 1. */
  async entryAt(number: number): Promise<Entry | undefined> {
    for await (const line of this.lines()) if (line.number === number) return this.parse(line);
    return undefined;
  }

  /** Every line as it stands, for a check that must go on after damage. */
  async *inspect(): AsyncGenerator<InspectedLine> {
    for await (const { number, offset, bytes } of this.lines()) {
      const text = bytes.toString();
      yield { number, offset, length: bytes.length, text, isIntact: unsealed(text) !== undefined };
    }
  }

  /** Reads again a line that `inspect` gave. */
  async textAt({ offset, length }: Pick<InspectedLine, "offset" | "length">): Promise<string> {
    return readText(createReadStream(this.path, { start: offset, end: offset + length - 1 }));
  }

  /** It replaces a last line that was cut short. */
  async append(entry: Entry): Promise<void> {
    if (this.mayBeTorn) await this.dropTornLine();
    this.mayBeTorn = true;
    await appendDurably(this.path, lineOf(entry));
    this.mayBeTorn = false;
  }

  async keepLines(count: number): Promise<void> {
    for await (const line of this.lines())
      if (line.number > count) return truncateDurably(this.path, line.offset);
  }

  /** All at once, or not at all. `entries` may read from this journal. */
  async replace(entries: Iterable<Entry> | AsyncIterable<Entry>): Promise<void> {
    await writeWhole(this.path, linesOf(entries));
  }

  async remove(): Promise<void> {
    await rm(this.path, { force: true });
  }

  private async dropTornLine(): Promise<void> {
    for await (const line of this.lines())
      if (line.isLast && !this.parse(line)) await truncateDurably(this.path, line.offset);
  }

  private parse({ number, bytes, isLast }: Line): Entry | undefined {
    const text = unsealed(bytes.toString());
    if (text !== undefined) return JSON.parse(text) as Entry;
    if (isLast) return undefined;
    throw new UsageError(`Line ${number} of ${this.path} is damaged: it does not match its checksum.`);
  }

  private async *lines(): AsyncGenerator<Line> {
    const { size } = await stat(this.path).catch(() => {
      throw new UsageError(`The run has lost its journal, ${this.path}.`);
    });
    let [number, offset] = [1, 0];
    let rest: Buffer = Buffer.alloc(0);
    for await (const chunk of createReadStream(this.path, { highWaterMark: 2 ** 20 })) {
      rest = Buffer.concat([rest, chunk as Buffer]);
      for (let length = rest.indexOf(NEWLINE) + 1; length > 0; length = rest.indexOf(NEWLINE) + 1) {
        yield { number: number++, offset, bytes: rest.subarray(0, length), isLast: offset + length >= size };
        offset += length;
        rest = rest.subarray(length);
      }
    }
    if (rest.length > 0) yield { number, offset, bytes: rest, isLast: true };
  }
}

const lineOf = (entry: object): string => sealed(JSON.stringify(entry));

async function* linesOf(entries: Iterable<object> | AsyncIterable<object>): AsyncGenerator<string> {
  for await (const entry of entries) yield lineOf(entry);
}

function sealed(json: string): string {
  return `${json.slice(0, -1)},"checksum":"${sha256(json).slice(0, CHECKSUM_LENGTH)}"}\n`;
}

/** The line's JSON without its checksum, if that matches. */
function unsealed(line: string): string | undefined {
  const json = `${line.slice(0, -ENDING_LENGTH - 1)}}`;
  return sealed(json) === line ? json : undefined;
}
