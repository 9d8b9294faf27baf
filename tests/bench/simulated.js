// Real games of Sevens in this process, among simulated teams that take their best reward more or less often.
import { sum, times } from "../../dist/host/base/lists.js";
import { seatingsOf } from "../../dist/host/contest/gauntlet/gauntlet.js";
import { dealSeed } from "../../dist/host/contest/tournament/schedule.js";
import { drive } from "../../dist/host/engine/drivers.js";
import { Random } from "../../dist/host/engine/public/random.js";
import { referee } from "../../dist/host/engine/referee.js";
import { prepare } from "../../dist/host/runner/fixture.js";
import { CONDITIONS } from "./support.js";

export const TABLE_SIZES = [2, 3, 4, 5, 6];

/** How often each team takes its best reward, and not any move. B, D and F are equal; D follows the weakest. */
export const FIELD = {
  A: { care: 1 },
  B: { care: 0.7 },
  C: { care: 0 },
  D: { care: 0.7 },
  E: { care: 0.9 },
  F: { care: 0.7 },
};

export const mean = (figures) => sum(figures) / figures.length;

export function standardError(figures) {
  const centre = mean(figures);
  return Math.sqrt(
    sum(figures.map((figure) => (figure - centre) ** 2)) / (figures.length - 1) / figures.length,
  );
}

function seatOf(care, random) {
  function choose(question) {
    if (random.below(100) >= 100 * care) return question.randomAnswer(random);
    const plays = times(2 * question.view.hand.length, (code) => question.decode(() => code));
    return plays.reduce((best, play) => (play.Reward > best.Reward ? play : best));
  }
  return { respond: ({ question }) => ({ answer: question && choose(question) }) };
}

/** A team with a `salt` draws other random numbers than its equals would in its seat. */
export function playAmong(teams, seed, deal) {
  const fixture = { seed: dealSeed(seed, deal), players: teams };
  const seats = teams.map(({ care, salt = [] }, seat) =>
    seatOf(care, new Random(fixture.seed, "seat", seat + 1, ...salt)),
  );
  return drive(referee(prepare(CONDITIONS, fixture)), seats);
}

/** One deal of a gauntlet, by the candidate's seat. */
export function gauntletDeal(seed, field, candidate, deal) {
  const seatings = seatingsOf({ seed, tableSizes: TABLE_SIZES, field }, deal, candidate);
  return seatings.map((teams) => playAmong(teams, seed, deal));
}
