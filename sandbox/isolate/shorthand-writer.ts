import { codeOfNumber, codeOfPlace, MAX_ARGUMENTS, SHARED_WORDS, valueOfCode } from "../runtime/shorthand.js";
import type { Call, Routine } from "../types.js";

type Fields = Record<string, unknown>;

const MAX_VOCABULARY = 1000;
const MAX_STRING = 32;

/** The host's end of the shorthand, for one context. */
export class ShorthandWriter {
  readonly memory = new SharedArrayBuffer(SHARED_WORDS * Int32Array.BYTES_PER_ELEMENT);
  private readonly words = new Int32Array(this.memory);
  private readonly vocabulary: string[] = [];
  private readonly codes = new Map<string, number>();
  private sentCount = 0;
  private readonly routines: Map<string, { place: number; fields: readonly string[]; blank: Fields }>;

  constructor(routines: readonly Routine[]) {
    this.routines = new Map(
      routines.map(({ name, fields = [] }, place) => {
        // Filling in a copy is quicker than adding properties by name.
        const blank = Object.fromEntries(fields.map((field) => [field, undefined]));
        return [name, { place, fields, blank }];
      }),
    );
  }

  /** False if the calls must go as JSON. */
  writeCalls(calls: readonly Call[]): boolean {
    const { words } = this;
    words[0] = 0;
    let position = 1;
    for (const { routine, args } of calls) {
      if (args.length > MAX_ARGUMENTS || position + 2 + args.length > SHARED_WORDS) return false;
      words[position++] = this.routines.get(routine)?.place ?? -1;
      words[position++] = args.length;
      for (const value of args) {
        const code = this.codeOf(value);
        if (code === undefined) return false;
        words[position++] = code;
      }
    }
    words[0] = calls.length;
    return true;
  }

  /** The strings that have codes here but not yet in the isolate, as JSON. It needs them to read the calls. */
  takeNewStrings(): string | undefined {
    if (this.sentCount === this.vocabulary.length) return undefined;
    const newStrings = JSON.stringify(this.vocabulary.slice(this.sentCount));
    this.sentCount = this.vocabulary.length;
    return newStrings;
  }

  /** Undefined if the answer to that question did not come this way. */
  readAnswer({ routine }: Call): Fields | undefined {
    const question = this.words[0] === 0 ? undefined : this.routines.get(routine);
    if (!question) return undefined;
    const answer = { ...question.blank };
    question.fields.forEach(
      (name, index) => (answer[name] = valueOfCode(this.words[index + 1] ?? 0, this.vocabulary)),
    );
    return answer;
  }

  private codeOf(value: unknown): number | undefined {
    if (typeof value === "number") return codeOfNumber(value);
    if (typeof value !== "string") return undefined;
    const known = this.codes.get(value);
    if (known !== undefined || value.length > MAX_STRING || this.codes.size === MAX_VOCABULARY) return known;
    const code = codeOfPlace(this.vocabulary.push(value) - 1);
    this.codes.set(value, code);
    return code;
  }
}
