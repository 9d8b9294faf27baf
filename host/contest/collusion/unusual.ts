import jStat from "jstat";
import { at, groupBy, sum } from "../../base/lists.js";
import type { PresenceEffect } from "./presence.js";

/** The most that chance alone may flag: this share of classes, whatever their number of pairs. */
const FALSE_ALARMS = 0.05;
/** In fewer, the mean of a pair's games is too far from normal for the tails that are needed here. */
export const DEALS_TO_JUDGE = 30;
/** Some bystanders gain more than others, up to so many times their mean. */
const UNEVEN_GAIN = 2;
/** As a share of the largest effect among the peers. */
const WIDE_GAP = 2 / 3;
/** Half of all normal figures lie within so many standard errors. */
const MEDIAN_OF_CHANCE = 0.6745;
/** docs/collusion.md says where these come from. */
const STYLE = { least: 0.025, inSmallClass: 1.6, timesTheMedian: 8 };

export const differenceOf = ({ present, absent }: PresenceEffect): number => present - absent;

export interface Screening {
  /** How many effects had enough deals to be judged. */
  judged: number;
  /** For the median of those, the least difference that can be flagged. null if there are none. */
  threshold: number | null;
  /** The largest first. */
  unusual: PresenceEffect[];
}

/** The effects that neither chance nor style explains, and that are particular to their pair. */
export function screen(all: readonly PresenceEffect[], teams: number): Screening {
  const effects = all.filter(({ deals }) => deals >= DEALS_TO_JUDGE);
  if (effects.length === 0) return { judged: 0, threshold: null, unusual: [] };
  // Bonferroni's correction, for two sides.
  const errors = jStat.normal.inv(1 - FALSE_ALARMS / (2 * effects.length), 0, 1);
  const ofTeam = groupBy(effects, ({ team }) => team);
  const withOther = groupBy(effects, ({ other }) => other);
  const allowance = styleAllowance([...ofTeam.values()], teams);
  const thresholdOf = ({ error }: PresenceEffect): number => allowance + errors * error;
  const apart = effects
    .filter((effect) => Math.abs(differenceOf(effect)) > thresholdOf(effect))
    .filter((effect) => standsApart(effect, ofTeam.get(effect.team) ?? [], allowance))
    .filter((effect) => standsApart(effect, withOther.get(effect.other) ?? [], allowance));
  const unusual = apart
    .filter((effect) => !isBystander(effect, apart, teams))
    .sort((a, b) => Math.abs(differenceOf(b)) - Math.abs(differenceOf(a)));
  return { judged: effects.length, threshold: jStat.median(effects.map(thresholdOf)), unusual };
}

/**
 * Honest styles affect each other too, and enough deals would show any effect to be beyond chance. They do so more in
 * a small class, where one team's absence changes who sits next to whom, and in some games far more than in others.
 */
function styleAllowance(byTeam: readonly PresenceEffect[][], teams: number): number {
  // A team's effects add up to about 0, so one large one shifts all its others. That shift is no style.
  const departures = byTeam.flatMap((effects) => {
    const differences = effects.map(differenceOf);
    const middle = jStat.median(differences);
    const sizes = differences.map((difference) => Math.abs(difference - middle)).sort((a, b) => a - b);
    // The smallest is the middle's own, and says nothing.
    return sizes.length > 1 ? sizes.slice(1) : sizes;
  });
  const byChance = MEDIAN_OF_CHANCE * jStat.median(byTeam.flat().map(({ error }) => error));
  const byStyle = Math.sqrt(Math.max(0, jStat.median(departures) ** 2 - byChance ** 2));
  return Math.max(STYLE.least, STYLE.inSmallClass / (teams - 2) ** 2, STYLE.timesTheMedian * byStyle);
}

/**
 * Whether a wide gap parts an effect from the majority of its `peers`. A team whose presence changes everybody's luck,
 * some more and some less, is in no pair.
 */
function standsApart(effect: PresenceEffect, peers: readonly PresenceEffect[], allowance: number): boolean {
  const direction = Math.sign(differenceOf(effect));
  const sizes = peers.map((peer) => direction * differenceOf(peer)).sort((a, b) => a - b);
  const leastGap = Math.max(allowance + effect.error, WIDE_GAP * at(sizes, sizes.length - 1));
  const fromMiddle = sizes
    .slice(Math.floor(sizes.length / 2))
    .filter((size) => size <= Math.abs(differenceOf(effect)));
  return fromMiddle.slice(1).some((size, index) => size - at(fromMiddle, index) > leastGap);
}

/**
 * When five teams lose on purpose at a sixth's table, all the others do better there. Ranks cannot tell that from
 * the reverse, but a team can choose to play worse, and not to play better.
 */
function isBystander(effect: PresenceEffect, found: readonly PresenceEffect[], teams: number): boolean {
  const losses = found
    .filter(({ other }) => other === effect.other)
    .map((peer) => -differenceOf(peer))
    .filter((loss) => loss > 0);
  const gain = differenceOf(effect);
  return gain > 0 && gain < (UNEVEN_GAIN * sum(losses)) / (teams - 1 - losses.length);
}
