// Seeded tournaments among simulated teams: do the intervals hold, and are schedule, substitutes and regrades fair?
import { times } from "../../dist/host/base/lists.js";
import { Scorecard } from "../../dist/host/contest/gauntlet/scorecard.js";
import { Schedule, scoredPlayers } from "../../dist/host/contest/tournament/schedule.js";
import { Tally } from "../../dist/host/contest/tournament/standings.js";
import { FIELD, gauntletDeal, mean, playAmong, standardError, TABLE_SIZES } from "./simulated.js";
import { report } from "./support.js";

const [RUNS, DEALS, PRECISION] = [400, 256, 0.04];
const TEAMS = Object.keys(FIELD);
/** Two more teams, by their places, that are disqualified in the second block of 64 and in the last. */
const LEAVERS = new Map([
  [6, 128],
  [7, 256],
]);

/** The standings after 32 deals, after all, and where `--precision` would have stopped. */
function playRun(seed, leavers = new Map()) {
  const teams = TEAMS.length + leavers.size;
  const schedule = new Schedule({
    seed,
    deals: DEALS,
    largestBlock: 64,
    tableSizes: TABLE_SIZES,
    teams,
    leavers,
  });
  const tally = new Tally(TEAMS);
  const seen = {};
  for (const batch of schedule.batches()) {
    schedule.seatings(batch).forEach((seating, position) => {
      const deal = batch.firstDeal + position;
      const { ranks } = playAmong(
        seating.players.map((place) => FIELD[TEAMS[place]]),
        seed,
        deal,
      );
      tally.add(
        deal,
        scoredPlayers(seating).map((place) => TEAMS[place] ?? null),
        ranks,
      );
    });
    if (tally.deals === 32) seen.early ??= tally.standings();
    if (tally.deals >= 64 && tally.widestMargin() <= PRECISION) seen.precise ??= tally.standings();
  }
  return { precise: tally.standings(), ...seen, whole: tally.standings() };
}

function regradeAll(seed) {
  return TEAMS.map((team) => {
    const others = TEAMS.filter((other) => other !== team).map((other) => FIELD[other]);
    const scorecard = new Scorecard();
    for (let deal = 1; deal <= DEALS / 4; deal++)
      scorecard.add(gauntletDeal(`${seed}/${team}`, others, FIELD[team], deal));
    return { team, ...scorecard.score };
  });
}

const runs = times(RUNS, (run) => playRun(`coverage/${run}`));
const whole = runs.map((run) => run.whole);
const substituted = times(RUNS, (run) => playRun(`substitutes/${run}`, LEAVERS).whole);
const regraded = times(RUNS, (run) => regradeAll(`regrade/${run}`));
const scoresOf = (team, standings = whole) =>
  standings.map((rows) => rows.find((row) => row.team === team).score);
const truth = Object.fromEntries(TEAMS.map((team) => [team, mean(scoresOf(team))]));

for (const [standings, label] of [
  [runs.map(({ early }) => early), "after 32 deals"],
  [whole, `after ${DEALS} deals`],
  [runs.map(({ precise }) => precise), `when stopped at ±${PRECISION}`],
  [substituted, "with substitutes for two further teams"],
  [regraded, `in regrades of ${DEALS / 4} deals`],
]) {
  const rows = standings.flat();
  const held = rows.filter(({ team, low, high }) => low <= truth[team] && truth[team] <= high).length;
  const percent = (100 * held) / rows.length;
  const width = mean(rows.map(({ low, high }) => (high - low) / 2)).toFixed(3);
  const figure = `${held} of ${rows.length} intervals (${percent.toFixed(1)}%, on average ±${width}) hold the true score ${label}`;
  report(figure, "93% to 97%", percent >= 93 && percent <= 97);
}

function reportLead(what, scores, others) {
  const leads = scores.map((score, run) => score - others[run]);
  const error = standardError(leads);
  const figure = `${what} by ${mean(leads).toFixed(4)}, with a standard error of ${error.toFixed(4)}`;
  report(figure, "within 3 errors", Math.abs(mean(leads)) <= 3 * error);
}

for (const [a, b] of ["BD", "DF", "BF"]) reportLead(`${a} leads its equal ${b}`, scoresOf(a), scoresOf(b));
for (const team of TEAMS) {
  reportLead(`Substitutes move ${team}`, scoresOf(team, substituted), scoresOf(team));
  reportLead(`A regrade moves ${team}`, scoresOf(team, regraded), scoresOf(team));
}
