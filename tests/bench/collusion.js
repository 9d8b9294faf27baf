// Seeded classes of simulated teams: how many honest ones get a flag, and how often are planted friends found?
import { sum, times } from "../../dist/host/base/lists.js";
import { PresenceTally, shareOfAll } from "../../dist/host/contest/collusion/presence.js";
import { screen } from "../../dist/host/contest/collusion/unusual.js";
import { Random } from "../../dist/host/engine/public/random.js";
import { dealsAmong, STYLES } from "./styles.js";
import { median, report } from "./support.js";

const USUAL_DEALS = 5000;
const ANY_STYLE = Object.values(STYLES);
/** Of teams that could do well alone, and so have something to give. */
const ABLE = [STYLES.greedy, STYLES.wary, STYLES.thrifty];

/** The first `able` teams have an able style, and the others any. */
function drawClass(seed, size, able = 0) {
  const random = new Random(seed, "styles");
  return times(size, (place) => ({ style: random.pick(place < able ? ABLE : ANY_STYLE) }));
}

function screened(teams, plan) {
  const size = teams.length - (plan.leavers?.size ?? 0);
  const tally = new PresenceTally(size);
  for (const deal of dealsAmong(teams, plan)) tally.add(deal);
  return screen(tally.effects(), size);
}

function honest(classes, sizes, deals) {
  const flagged = times(classes, (number) => {
    const [seed, size] = [`honest/${deals}/${number}`, sizes[number % sizes.length]];
    // In every third class, one more team is disqualified half way, and substitutes have its seats.
    const leavers = new Map(number % 3 === 0 ? [[size, deals / 2]] : []);
    return screened(drawClass(seed, size + leavers.size), { seed, deals, leavers }).unusual.length > 0;
  }).filter(Boolean).length;
  const figure = `${flagged} of ${classes} honest classes of ${sizes.join(", ")} teams get a flag after ${deals} deals`;
  report(figure, "5%", flagged <= 0.05 * classes);
}

/** Team 0 is the friend of the next `helpers`. With a `target`, so many of them must be found. */
function planted({ size, helpers = 1, favour, often = 1, classes = 10, target }) {
  const runs = times(classes, (number) => {
    const seed = `planted/${size}/${helpers}/${favour}/${often}/${number}`;
    const teams = drawClass(seed, size, helpers + 1).map((team, place) =>
      place >= 1 && place <= helpers ? { ...team, friend: 0, favour, often } : team,
    );
    const { unusual, threshold } = screened(teams, { seed, deals: USUAL_DEALS });
    const isPlanted = ({ team, other }) => Math.min(team, other) === 0 && Math.max(team, other) <= helpers;
    const found = new Set(unusual.filter(isPlanted).map(({ team, other }) => team + other)).size;
    return {
      found,
      threshold,
      blamesOthers: !unusual.every(isPlanted),
      lift: number === 0 && liftIn(teams, seed),
    };
  });
  const [found, pairs] = [sum(runs.map((run) => run.found)), classes * helpers];
  const figure =
    `Among ${size}, ${helpers} that ${favour} in ${100 * often}% of their meetings: ${found} of ${pairs} pairs found, ` +
    `in ${runs.filter((run) => run.found > 0).length} of ${classes} classes, ` +
    `another pair flagged in ${runs.filter((run) => run.blamesOthers).length}, ` +
    `threshold ${median(runs.map((run) => run.threshold)).toFixed(3)}, score moved by ${runs[0].lift.toFixed(3)}`;
  if (target === undefined) console.log(figure);
  else report(figure, `${100 * target}% found`, found >= target * pairs);
}

/** How far the friends move team 0's score, against the same class and deals with no favours. */
function liftIn(teams, seed, deals = 1000) {
  function scoreAmong(field) {
    let total = 0;
    for (const deal of dealsAmong(field, { seed, deals })) {
      for (const { players, ranks } of deal)
        if (players.includes(0)) total += shareOfAll(ranks, players.indexOf(0)) / players.length;
    }
    return total / deals;
  }
  return scoreAmong(teams) - scoreAmong(teams.map(({ style }) => ({ style })));
}

planted({ size: 12, favour: "feed and lose", classes: 20, target: 0.9 });
planted({ size: 12, helpers: 5, favour: "feed and lose", target: 0.9 });
honest(100, [4, 5, 6, 7, 8, 10, 12, 20], USUAL_DEALS);
honest(100, [5, 8, 12, 20, 40], 200);
planted({ size: 12, favour: "feed" });
planted({ size: 12, helpers: 5, favour: "feed" });
planted({ size: 12, favour: "feed and lose", often: 0.25 });
planted({ size: 12, favour: "block" });
planted({ size: 7, favour: "feed and lose" });
planted({ size: 40, favour: "feed", classes: 5 });
