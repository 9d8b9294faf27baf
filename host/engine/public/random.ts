import { createHash } from "node:crypto";
import { at, times } from "../../base/lists.js";

const WORD_RANGE = 2 ** 32;

/**
 * A stream of random numbers that follows from its labels: SHA-512 of the labels and a counter.
 *
 * Streams with different labels say nothing about each other, and no part of a stream gives the rest away,
 * so a hand reveals nothing about the deck. Recorded runs depend on every step here, and a library could
 * change them in an update.
 */
export class Random {
  private readonly key: string;
  private block: Buffer = Buffer.alloc(0);
  private blocks = 0;
  private offset = 0;

  constructor(...labels: (string | number)[]) {
    this.key = JSON.stringify(labels);
  }

  /** 32 random bits, as a whole number from 0. */
  word(): number {
    if (this.offset === this.block.length) {
      this.block = createHash("sha512").update(`${this.key}${this.blocks++}`).digest();
      this.offset = 0;
    }
    this.offset += 4;
    return this.block.readUInt32BE(this.offset - 4);
  }

  /** A whole number from 0 to `count` - 1, each as likely as the others. */
  below(count: number): number {
    if (!(count >= 1)) throw new RangeError(`There is no whole number from 0 below ${count}`);
    const fairRange = WORD_RANGE - (WORD_RANGE % count);
    for (;;) {
      const word = this.word();
      if (word < fairRange) return word % count;
    }
  }

  between(min: number, max: number): number {
    return min + this.below(max - min + 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.below(items.length));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return this.sample(items, items.length);
  }

  /** `count` of the items, in random order. */
  sample<Item>(items: readonly Item[], count: number): Item[] {
    const pool = [...items];
    return times(count, (index) => {
      const chosen = this.between(index, pool.length - 1);
      const item = at(pool, chosen);
      pool[chosen] = at(pool, index);
      return item;
    });
  }
}
