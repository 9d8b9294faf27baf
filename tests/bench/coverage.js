// Seeded tournaments of real Sevens games, among simulated teams: do the intervals hold, and is the schedule fair?
import { sum, times } from "../../dist/host/base/lists.js";
import { Random } from "../../dist/host/engine/random.js";
import { drive } from "../../dist/host/engine/drivers.js";
import { referee } from "../../dist/host/engine/referee.js";
import { dealSeed, Schedule } from "../../dist/host/contest/tournament/schedule.js";
import { Tally } from "../../dist/host/contest/tournament/standings.js";
import { prepare } from "../../dist/host/runner/fixture.js";
import { CONDITIONS, report } from "./support.js";

const [RUNS, DEALS, PRECISION] = [400, 256, 0.04];
/** How often each team takes its best reward, and not any move. B, D and F are equal; D follows the weakest. */
const CARE = { A: 1, B: 0.7, C: 0, D: 0.7, E: 0.9, F: 0.7 };
const TEAMS = Object.keys(CARE);

function seatOf(team, random) {
  function choose(question) {
    if (random.below(100) >= 100 * CARE[team]) return question.randomAnswer(random);
    const plays = times(2 * question.view.hand.length, (code) => question.decode(() => code));
    return plays.reduce((best, play) => (play.Reward > best.Reward ? play : best));
  }
  return { respond: ({ question }) => ({ answer: question && choose(question) }) };
}

/** The standings after 32 deals, after all, and where `--precision` would have stopped. */
function playRun(seed) {
  const schedule = new Schedule({
    seed,
    deals: DEALS,
    largestBlock: 64,
    tableSizes: [2, 3, 4, 5, 6],
    teams: TEAMS.length,
  });
  const tally = new Tally(TEAMS);
  const seen = {};
  for (const batch of schedule.batches()) {
    schedule.seatings(batch).forEach(({ players: places }, position) => {
      const deal = batch.firstDeal + position;
      const fixture = { seed: dealSeed(seed, deal), players: places.map((place) => TEAMS[place]) };
      const seats = fixture.players.map((team, seat) =>
        seatOf(team, new Random(fixture.seed, "seat", seat + 1)),
      );
      tally.add(deal, fixture.players, drive(referee(prepare(CONDITIONS, fixture)), seats).ranks);
    });
    if (tally.deals === 32) seen.early ??= tally.standings();
    if (tally.deals >= 64 && tally.widestMargin() <= PRECISION) seen.precise ??= tally.standings();
  }
  return { precise: tally.standings(), ...seen, whole: tally.standings() };
}

const runs = times(RUNS, (run) => playRun(`coverage/${run}`));
const scoresOf = (team) => runs.map(({ whole }) => whole.find((row) => row.team === team).score);
const mean = (figures) => sum(figures) / figures.length;
const truth = Object.fromEntries(TEAMS.map((team) => [team, mean(scoresOf(team))]));

for (const [when, label] of [
  ["early", "after 32 deals"],
  ["whole", `after ${DEALS} deals`],
  ["precise", `when stopped at ±${PRECISION}`],
]) {
  const rows = runs.flatMap((run) => run[when]);
  const held = rows.filter(({ team, low, high }) => low <= truth[team] && truth[team] <= high).length;
  const percent = (100 * held) / rows.length;
  const width = mean(rows.map(({ low, high }) => (high - low) / 2)).toFixed(3);
  const figure = `${held} of ${rows.length} intervals (${percent.toFixed(1)}%, on average ±${width}) hold the true score ${label}`;
  report(figure, "93% to 97%", percent >= 93 && percent <= 97);
}

for (const [a, b] of ["BD", "DF", "BF"]) {
  const others = scoresOf(b);
  const leads = scoresOf(a).map((score, run) => score - others[run]);
  const error = Math.sqrt(sum(leads.map((lead) => (lead - mean(leads)) ** 2)) / (RUNS - 1) / RUNS);
  const figure = `${a} leads its equal ${b} by ${mean(leads).toFixed(4)}, with a standard error of ${error.toFixed(4)}`;
  report(figure, "within 3 errors", Math.abs(mean(leads)) <= 3 * error);
}
