import { create, parse, quickToWrite } from "./captured.js";
import type { CallReader } from "./messages.js";
import { codeOfNumber, codeOfPlace, valueOfCode } from "./shorthand.js";

type Fields = Record<string, unknown>;

/** The isolate's end of the shorthand. No player can reach it, nor its memory. */
export class Mailbox implements CallReader {
  count = 0;
  readonly structuredLength = 0;
  private position = 0;
  private readonly words: Int32Array;
  // Without a prototype, so that a setter on Array.prototype is never handed it.
  private readonly vocabulary = Object.setPrototypeOf([], null) as string[];
  // A warm context's Map.prototype is frozen, so its methods can be trusted.
  private readonly codes = new Map<unknown, number>();

  constructor(memory: SharedArrayBuffer) {
    this.words = quickToWrite(new Int32Array(memory));
  }

  /** `strings` is a JSON array. */
  addStrings(strings: string): void {
    const added = parse(strings) as string[];
    for (let index = 0; index < added.length; index++) {
      const place = this.vocabulary.length;
      this.vocabulary[place] = added[index] as string;
      this.codes.set(added[index], codeOfPlace(place));
    }
  }

  openCalls(): this {
    this.count = this.words[0] as number;
    this.words[0] = 0;
    this.position = 1;
    return this;
  }

  nextRoutine(): number {
    return this.nextWord();
  }

  /** Literals, since they are the quickest way to an array and ignore what a player did to Array.prototype. */
  nextArguments(): readonly unknown[] {
    const count = this.nextWord();
    if (count === 0) return [];
    if (count === 1) return [this.nextValue()];
    if (count === 2) return [this.nextValue(), this.nextValue()];
    if (count === 3) return [this.nextValue(), this.nextValue(), this.nextValue()];
    return [this.nextValue(), this.nextValue(), this.nextValue(), this.nextValue()];
  }

  /** If a field has no code, returns a copy of the fields instead: a getter must not run twice. */
  writeAnswer(answer: Fields, fields: readonly string[]): Fields | undefined {
    for (let index = 0; index < fields.length; index++) {
      const value = answer[fields[index] as string];
      const code = typeof value === "number" ? codeOfNumber(value) : this.codes.get(value);
      if (code === undefined) return this.copyOf(answer, fields, index, value);
      this.words[index + 1] = code;
    }
    this.words[0] = fields.length;
    return undefined;
  }

  private copyOf(answer: Fields, fields: readonly string[], written: number, next: unknown): Fields {
    const copy = create(null) as Fields;
    this.position = 1;
    for (let index = 0; index < fields.length; index++) {
      const name = fields[index] as string;
      copy[name] = index < written ? this.nextValue() : index === written ? next : answer[name];
    }
    return copy;
  }

  private nextWord(): number {
    return this.words[this.position++] as number;
  }

  private nextValue(): unknown {
    return valueOfCode(this.nextWord(), this.vocabulary);
  }
}
