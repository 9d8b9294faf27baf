import type { Question, Random, Violation } from "cardroom/game";
import { at } from "../../../base/lists.js";
import { showClaim, showHolding, showTiles } from "../notation.js";
import { chowFrom, isHonour, isTile, placeOf, seatAfter } from "../tiles.js";
import type { Claim, Offer, Tile } from "../types.js";
import { illegalPlay, noPlay } from "./violations.js";

export const CLAIM_FIELDS = ["kind", "lowest"] as const;

const CLAIM_FORM =
  '{ kind: "mahjong", "kong", "pung" or "pass" }, or { kind: "chow", lowest: a Tile such as "5B" }';

/** By their codes in the journal. The chows follow, by their lowest tiles. */
const PLAIN_KINDS = ["pass", "mahjong", "kong", "pung"] as const;

const codeOf = (claim: Claim): number =>
  claim.kind === "chow" ? PLAIN_KINDS.length + placeOf(claim.lowest) : PLAIN_KINDS.indexOf(claim.kind);

function readClaim(reply: unknown): Claim | undefined {
  const { kind, lowest } = (reply ?? {}) as Partial<Record<(typeof CLAIM_FIELDS)[number], unknown>>;
  if (kind === "chow") return isTile(lowest) ? { kind, lowest } : undefined;
  const plain = PLAIN_KINDS.find((each) => each === kind);
  return plain && { kind: plain };
}

export class ClaimQuestion implements Question<Claim> {
  readonly routine = "ClaimTile";
  readonly args: readonly unknown[];

  constructor(
    readonly seat: number,
    readonly offer: Offer,
    private readonly isWallEmpty: boolean,
  ) {
    this.args = [offer];
  }

  judge(reply: unknown): { answer: Claim } | { violation: Violation } {
    const claim = readClaim(reply);
    if (!claim) return noPlay(reply, "a claim", CLAIM_FORM);
    const answer = this.claimWith(codeOf(claim));
    if (answer) return { answer };
    return illegalPlay(this.objectionTo(claim), this.offer.claims.map(showClaim), showClaim(claim));
  }

  defaultAnswer(): Claim {
    return at(this.offer.claims, this.offer.claims.length - 1);
  }

  randomAnswer(random: Random): Claim {
    return random.pick(this.offer.claims);
  }

  encode(answer: Claim): number[] {
    return [codeOf(answer)];
  }

  decode(next: () => number): Claim {
    const code = next();
    const claim = this.claimWith(code);
    if (!claim) throw new RangeError(`No claim on offer has the code ${code}`);
    return claim;
  }

  describeTable(): string {
    const { from, tile, isRobbing } = this.offer;
    const deed = isRobbing ? `was adding ${tile} to its pung` : `had discarded ${tile}`;
    return `Seat ${from} ${deed}, and the player in seat ${this.seat} held ${showHolding(this.offer)}.`;
  }

  private claimWith(code: number): Claim | undefined {
    return this.offer.claims.find((claim) => codeOf(claim) === code);
  }

  private objectionTo(claim: Claim): string {
    const { tile, tiles, isRobbing } = this.offer;
    if (claim.kind === "mahjong") return `claimed Mahjong, but ${tile} does not complete its hand`;
    const claimed = `claimed ${tile} for a ${showClaim(claim)}`;
    if (isRobbing) return `${claimed}, but a kong can be robbed only for Mahjong`;
    if (this.isWallEmpty) return `${claimed}, but the last discard can be claimed only for Mahjong`;
    if (claim.kind === "chow") return `${claimed}, but ${this.objectionToChow(claim.lowest)}`;
    const held = tiles.filter((each) => each === tile).length;
    return `${claimed}, but holds ${held} and needs ${claim.kind === "kong" ? 3 : 2} concealed`;
  }

  private objectionToChow(lowest: Tile): string {
    const { tile, tiles, from } = this.offer;
    if (isHonour(tile) || isHonour(lowest)) return "winds and dragons make no chows";
    if (this.seat !== seatAfter(from)) return "only the next player may chow";
    const chow = chowFrom(lowest);
    if (!chow) return "a chow is named by its lowest tile, and does not go past 9";
    if (!chow.includes(tile)) return `${tile} is no part of ${showTiles(chow)}`;
    return `does not hold ${chow.filter((each) => each !== tile && !tiles.includes(each)).join(" or ")}`;
  }
}
