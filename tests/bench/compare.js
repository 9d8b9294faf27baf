// Seeded comparisons of simulated players: how often is a verdict false, and how many games does a true one take?
import { times } from "../../dist/host/base/lists.js";
import { Differences } from "../../dist/host/contest/gauntlet/differences.js";
import { FIELD, gauntletDeal, mean, TABLE_SIZES } from "./simulated.js";
import { median, report } from "./support.js";

const OPPONENTS = Object.values(FIELD);

/** With two seeds, the players share neither cards nor opponents, as in two runs of their own. */
function compare(players, seeds, mostDeals) {
  const differences = new Differences(TABLE_SIZES);
  const isDecided = () => ["better", "worse"].includes(differences.verdict);
  for (let deal = 1; deal <= mostDeals && !isDecided(); deal++)
    differences.add(
      deal,
      ...players.map((player, place) => gauntletDeal(seeds[place], OPPONENTS, player, deal)),
    );
  return { isDecided: isDecided(), games: 2 * differences.sample.games, value: differences.difference.value };
}

const [RUNS, DEALS] = [400, 250];
const equals = [{ care: 0.7 }, { care: 0.7, salt: ["other"] }];
const wrong = times(RUNS, (run) => compare(equals, [`equal/${run}`, `equal/${run}`], DEALS)).filter(
  ({ isDecided }) => isDecided,
).length;
report(
  `${wrong} of ${RUNS} comparisons of equal players give a verdict within ${DEALS} deals`,
  "5%",
  wrong <= 0.05 * RUNS,
);

for (const [change, care] of [
  ["A large change", 0.3],
  ["A small change", 0.95],
]) {
  const players = [{ care: 1 }, { care }];
  const runsWith = (seedsOf) => times(21, (run) => compare(players, seedsOf(run), Infinity));
  const [paired, apart] = [
    runsWith((run) => [`a/${run}`, `a/${run}`]),
    runsWith((run) => [`a/${run}`, `b/${run}`]),
  ];
  const [few, many] = [paired, apart].map((runs) => median(runs.map(({ games }) => games)));
  const size = mean(paired.map(({ value }) => value)).toFixed(3);
  console.log(
    `${change}, of about ${size}: ${few} games, and ${many} in independent runs, or ${(many / few).toFixed(1)} times as many.`,
  );
}
