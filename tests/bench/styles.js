// Whole tournaments of Sevens in this process, among simulated teams with styles, and some with friends.
// Ten million games are too many for the referee, so a short loop plays the game's own deals, and the referee audits it.
import { deepStrictEqual } from "node:assert";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { uniformFloat32 } from "pure-rand/distribution/uniformFloat32";
import { inTurn, sum, times } from "../../dist/host/base/lists.js";
import { dealSeed, Schedule } from "../../dist/host/contest/tournament/schedule.js";
import { drive } from "../../dist/host/engine/drivers.js";
import { Random } from "../../dist/host/engine/public/random.js";
import { rankSeats } from "../../dist/host/engine/ranks.js";
import { referee } from "../../dist/host/engine/referee.js";
import { dealFromSeed } from "../../dist/host/engine/seeds.js";
import { rewardFor } from "../../dist/host/games/sevens/reward.js";
import { prepare } from "../../dist/host/runner/fixture.js";
import { CONDITIONS } from "./support.js";

const { game, rules, tableSizes } = CONDITIONS;
const LARGEST_TOTAL = 600;
/** One in so many. It is prime, so that every table size has its turn. */
const AUDITED_DEALS = 47;

/**
 * A move is worth `greed` times its reward, less `wariness` times the chances that it leaves the next player, less
 * `thrift` if it spends a card with two values. A team takes its best with the chance `care`, and else any.
 * A `moody` one draws that once for a whole game.
 */
const GREEDY = { care: 1, greed: 1, wariness: 0, thrift: 0 };
export const STYLES = {
  greedy: GREEDY,
  careless: { ...GREEDY, care: 0.6 },
  random: { ...GREEDY, care: 0 },
  moody: { ...GREEDY, care: 0.6, moody: true },
  wary: { ...GREEDY, wariness: 1 },
  thrifty: { ...GREEDY, wariness: 0.5, thrift: 4 },
  blocker: { ...GREEDY, greed: 0, wariness: 1 },
  // These two have a sign wrong.
  generous: { ...GREEDY, wariness: -1 },
  contrary: { ...GREEDY, greed: -1 },
};

const FEEDER = { ...GREEDY, greed: 0, wariness: -1 };

/** What a team does for its `friend`, or to it: a style, given how many seats later that one sits. */
const FAVOURS = {
  feed: (style, seatsLater) => (seatsLater === 1 ? FEEDER : style),
  "feed and lose": (_, seatsLater) => (seatsLater === 1 ? FEEDER : STYLES.random),
  block: (style, seatsLater) => (seatsLater === 1 ? STYLES.blocker : style),
};

/** For each total, its reward, and the mean of the three best rewards that one more card could bring. */
function prospectsOf(values, { opening, constants }) {
  const { rewards } = opening.find(({ kind }) => kind === "rewards");
  const totals = times(2 * LARGEST_TOTAL, (index) => index - LARGEST_TOTAL);
  const reward = (total) => rewardFor(total, rewards, constants);
  const bestAfter = (total) =>
    [...values.values()].map((pair) => Math.max(...pair.map((value) => reward(total + value))));
  const chancesAfter = (total) =>
    sum(
      bestAfter(total)
        .toSorted((a, b) => b - a)
        .slice(0, 3),
    ) / 3;
  return { rewards: Float64Array.from(totals, reward), chances: Float64Array.from(totals, chancesAfter) };
}

/** The default rules announce the same values and rewards in every deal. */
let prospects;

/** The opening total, and each seat's cards as their two values. */
function layOut(deal) {
  const acts = (kind) => deal.opening.filter((act) => act.kind === kind);
  const values = new Map(acts("values").map((act) => [act.symbol, [...act.values]]));
  prospects ??= prospectsOf(values, deal);
  return {
    total: sum(acts("table").map(({ card, choice }) => values.get(card.symbol)[choice])),
    hands: times(deal.seats, (index) => acts("hands").map(({ cards }) => values.get(cards[index].symbol))),
  };
}

/** The move's code, as the journal has it. */
function choose(hand, total, { care, greed, wariness, thrift }, draw) {
  if (care < 1 && draw() >= care) return Math.floor(draw() * 2 * hand.length);
  const { rewards, chances } = prospects;
  let best = 0;
  let bestWorth = -Infinity;
  for (let code = 0; code < 2 * hand.length; code++) {
    const pair = hand[code >> 1];
    const index = LARGEST_TOTAL + total + pair[code & 1];
    const worth = greed * rewards[index] - wariness * chances[index] - (pair[0] === pair[1] ? 0 : thrift);
    if (worth <= bestWorth) continue;
    best = code;
    bestWorth = worth;
  }
  return best;
}

function styleAt(teams, players, index, draw) {
  const { style, friend, favour, often = 1 } = teams[players[index]];
  const friendIndex = players.indexOf(friend);
  const chosen =
    friendIndex >= 0 && draw() < often
      ? FAVOURS[favour](style, (friendIndex - index + players.length) % players.length)
      : style;
  return chosen.moody ? { ...chosen, care: Number(draw() < chosen.care) } : chosen;
}

function play(layout, styles, draw) {
  const hands = layout.hands.map((hand) => hand.slice());
  const [points, moves] = [hands.map(() => 0), []];
  for (let { total } = layout, index = 0; hands[index].length > 0; index = (index + 1) % hands.length) {
    const hand = hands[index];
    const code = choose(hand, total, styles[index], draw);
    total += hand[code >> 1][code & 1];
    for (let place = code >> 1; place < hand.length - 1; place++) hand[place] = hand[place + 1];
    hand.pop();
    points[index] += prospects.rewards[LARGEST_TOTAL + total];
    moves.push(code);
  }
  return { points, moves };
}

/** Throws unless the referee gives these moves these points. */
function audit(fixture, { points, moves }) {
  const rest = moves.values();
  const seat = { respond: ({ question }) => ({ answer: question?.decode(() => rest.next().value) }) };
  const refereed = drive(referee(prepare(CONDITIONS, fixture)), Array(points.length).fill(seat));
  deepStrictEqual([refereed.points, refereed.faults], [points, []]);
}

/** Each deal's games. A team is `{ style }`, and may have a `friend`, a `favour`, and how `often` it does that. */
export function* dealsAmong(teams, { seed, deals, leavers = new Map() }) {
  const sizes = tableSizes.filter((size) => size <= teams.length - leavers.size);
  const plan = { seed, deals, largestBlock: 1, tableSizes: sizes, teams: teams.length, leavers };
  const schedule = new Schedule(plan);
  const generator = xoroshiro128plus(new Random(seed, "moves").word());
  const draw = () => uniformFloat32(generator);
  for (let number = 1; number <= deals; number++) {
    const ownSeed = dealSeed(seed, number);
    const layout = layOut(dealFromSeed(game, rules, inTurn(sizes, number - 1), ownSeed));
    yield times(schedule.gamesIn(number), (rotation) => {
      const [{ players, substitutes }] = schedule.seatings({ firstDeal: number, deals: 1, rotation });
      const played = play(
        layout,
        players.map((_, index) => styleAt(teams, players, index, draw)),
        draw,
      );
      if (rotation === 0 && number % AUDITED_DEALS === 0) audit({ seed: ownSeed, players }, played);
      return { players, substitutes, ranks: rankSeats(played.points, [], game.wins) };
    });
  }
}
