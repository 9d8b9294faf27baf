// What two works share. No I/O.
import { BOUNDARY, FINGERPRINT_TOKENS } from "../../../validator/tokens/types.js";
import { sum } from "../../base/lists.js";
import { type CountedCode, ROLE } from "./counted.js";

/** A work with fewer tokens that count is taken to have so many, or one line in common would make it a full copy. */
export const MIN_SIZE = 80;

/** The same tokens in both works, from these two places on. */
interface Stretch {
  left: number;
  right: number;
  length: number;
}

export interface Match extends Stretch {
  /** Of its tokens, those that count in both. */
  counted: number;
}

export interface Overlap {
  tokens: number;
  /** Their share of the shorter work, so that padding a copy does not lower it. */
  similarity: number;
}

export function overlapOf(left: CountedCode, right: CountedCode): Overlap {
  const tokens = sum(matchesBetween(left, right).map(({ counted }) => counted));
  return { tokens, similarity: tokens / Math.max(MIN_SIZE, Math.min(left.size, right.size)) };
}

/** No token is in two matches: the longest stretches choose first, as in greedy string tiling. */
export function matchesBetween(left: CountedCode, right: CountedCode): Match[] {
  const stretches = sharedStretches(left, right).sort((a, b) => b.length - a.length || a.left - b.left);
  if (stretches.length === 0) return [];
  const [takenLeft, takenRight] = [new Uint8Array(left.tokens.length), new Uint8Array(right.tokens.length)];
  const matches: Match[] = [];
  for (const stretch of stretches) {
    const isFree = (offset: number): boolean =>
      offset < stretch.length && !takenLeft[stretch.left + offset] && !takenRight[stretch.right + offset];
    for (let from = 0, to = 0; from < stretch.length; from = ++to) {
      while (isFree(to)) to++;
      if (to - from < FINGERPRINT_TOKENS) continue;
      const free = { left: stretch.left + from, right: stretch.right + from, length: to - from };
      const counted = countedOffsets(left, right, free).length;
      if (counted === 0) continue;
      takenLeft.fill(1, free.left, free.left + free.length);
      takenRight.fill(1, free.right, free.right + free.length);
      matches.push({ ...free, counted });
    }
  }
  return matches;
}

/** From the stretch's start, the tokens that count in both works. */
export function countedOffsets(left: CountedCode, right: CountedCode, stretch: Stretch): number[] {
  const offsets: number[] = [];
  for (let offset = 0; offset < stretch.length; offset++) {
    if (
      left.roles[stretch.left + offset] === ROLE.counted &&
      right.roles[stretch.right + offset] === ROLE.counted
    )
      offsets.push(offset);
  }
  return offsets;
}

/** Each shared fingerprint, grown both ways. One whose hash is equal by chance does not grow long enough. */
function sharedStretches(left: CountedCode, right: CountedCode): Stretch[] {
  const stretches: Stretch[] = [];
  /** By the distance between a stretch's two places, where the last such one ended on the left. */
  const ends = new Map<number, number>();
  for (const [start, other] of sharedFingerprints(left, right).sort(([a], [b]) => a - b)) {
    const shift = other - start;
    if (start < (ends.get(shift) ?? 0)) continue;
    const agrees = (index: number): boolean =>
      (left.tokens[index] ?? BOUNDARY) !== BOUNDARY && left.tokens[index] === right.tokens[index + shift];
    let [from, to] = [start, start];
    while (agrees(from - 1)) from--;
    while (agrees(to)) to++;
    ends.set(shift, to);
    if (to - from >= FINGERPRINT_TOKENS)
      stretches.push({ left: from, right: from + shift, length: to - from });
  }
  return stretches;
}

/** Where they start in each work. Both lists are in order, so it walks them together. */
function sharedFingerprints(
  { fingerprints: left }: CountedCode,
  { fingerprints: right }: CountedCode,
): [number, number][] {
  const shared: [number, number][] = [];
  for (let [index, next] = [0, 0]; index < left.hashes.length; index++) {
    const hash = left.hashes[index] ?? 0;
    while ((right.hashes[next] ?? Infinity) < hash) next++;
    for (let other = next; right.hashes[other] === hash; other++)
      shared.push([left.starts[index] ?? 0, right.starts[other] ?? 0]);
  }
  return shared;
}
