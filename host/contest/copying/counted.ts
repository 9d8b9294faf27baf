// Which part of a work counts. No I/O.
import {
  FINGERPRINT_TOKENS,
  type Fingerprints,
  type TokenisedCode,
} from "../../../validator/tokens/types.js";
import { at } from "../../base/lists.js";

/** In a small class, so many teams with the same code may be a ring, even if they are most of it. */
const LARGEST_SMALL_RING = 3;

/** Each repeat of a fingerprint meets each in the other work, so repetitive code would take quadratic time. */
const MAX_REPEATS = 8;

export const ROLE = { unmatchable: 0, counted: 1, ignored: 2 };

export interface CountedCode extends TokenisedCode {
  /** Each token's `ROLE`. */
  roles: Uint8Array;
  /** How many tokens count. */
  size: number;
  /** Only those with a token that counts. */
  fingerprints: Fingerprints;
}

/** Finds the fingerprints that most of a class has. */
export class CommonCode {
  private readonly holders = new Map<number, number>();
  private teams = 0;

  add({ fingerprints }: TokenisedCode): void {
    this.teams++;
    for (const hash of new Set(fingerprints.hashes))
      this.holders.set(hash, (this.holders.get(hash) ?? 0) + 1);
  }

  has(hash: number): boolean {
    return (this.holders.get(hash) ?? 0) > Math.max(LARGEST_SMALL_RING, this.teams / 2);
  }
}

/** No token of an ignored fingerprint counts. */
export function countedCode(code: TokenisedCode, isIgnored: (hash: number) => boolean): CountedCode {
  const { hashes, starts } = code.fingerprints;
  const roles = new Uint8Array(code.tokens.length);
  const rolesIn = (index: number): Uint8Array =>
    roles.subarray(at(starts, index), at(starts, index) + FINGERPRINT_TOKENS);
  const all = [...hashes.keys()];
  const unrepeated = all.filter((index) => hashes[index] !== hashes[index - MAX_REPEATS]);
  for (const index of unrepeated) rolesIn(index).fill(ROLE.counted);
  for (const index of all) if (isIgnored(at(hashes, index))) rolesIn(index).fill(ROLE.ignored);
  const kept = unrepeated.filter((index) => rolesIn(index).includes(ROLE.counted));
  return {
    ...code,
    roles,
    size: roles.filter((role) => role === ROLE.counted).length,
    fingerprints: {
      hashes: Int32Array.from(kept, (index) => at(hashes, index)),
      starts: Int32Array.from(kept, (index) => at(starts, index)),
    },
  };
}
