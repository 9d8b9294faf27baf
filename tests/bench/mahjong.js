// Seeded games of Mahjong among the house players, in this process: how much better is the computer opponent?
import { sum, times } from "../../dist/host/base/lists.js";
import random from "../../dist/host/games/mahjong/house/random.js";
import simple from "../../dist/host/games/mahjong/house/simple.js";
import strong from "../../dist/host/games/mahjong/house/strong.js";
import { mahjong } from "./built-in.js";
import { Random } from "../../dist/host/engine/public/random.js";
import { drive } from "../../dist/host/engine/drivers.js";
import { referee } from "../../dist/host/engine/referee.js";
import { dealFromSeed } from "../../dist/host/engine/seeds.js";
import { callsOf } from "../../dist/host/runner/fixture.js";
import { report } from "./support.js";

const DEALS = 25;
const RULES = mahjong.rulesSchema.parse({});
/** Each deal is played four times, with these moved on by one seat. */
const TABLE = [strong, random, simple, random];

// The sandbox would seed this for the random player.
const chance = new Random("bench", "mahjong");
Math.random = () => chance.word() / 2 ** 32;

const totals = new Map(
  TABLE.map((make) => [make, { games: 0, hands: 0, wins: 0, points: 0, moves: 0, ms: 0 }]),
);

function seatOf(make, seat) {
  const [player, total] = [make(), totals.get(make)];
  total.games++;
  function hear({ routine, args }) {
    if (routine === "EndHand") {
      const [{ win, payments }] = args;
      total.hands++;
      total.wins += Number(win?.seat === seat);
      total.points += payments[seat - 1];
    }
    return player[routine](...args);
  }
  return {
    respond(request) {
      const began = performance.now();
      const answer = callsOf(request).map(hear).at(-1);
      total.ms += performance.now() - began;
      if (request.question) total.moves++;
      return { answer };
    },
  };
}

const faults = times(DEALS * TABLE.length, (game) => {
  const deal = dealFromSeed(mahjong, RULES, TABLE.length, `bench/${Math.floor(game / TABLE.length)}`);
  const seats = TABLE.map((_, place) => seatOf(TABLE[(place + game) % TABLE.length], place + 1));
  return drive(referee({ game: mahjong, deal, seats: seats.length }), seats).faults.length;
});
if (sum(faults) > 0) throw new Error(`The house players made ${sum(faults)} faults`);

for (const [{ name }, { games, hands, wins, points, moves, ms }] of totals) {
  const pace = `${(points / games).toFixed(0)} points a game, ${(ms / moves).toFixed(3)} ms a move`;
  console.log(`${name} wins ${wins} of ${hands} hands (${((100 * wins) / hands).toFixed(1)}%), ${pace}`);
}

/** A rival is given one win more than it had, so that beating one with none still takes wins. */
function leadOver(rival) {
  const [ours, theirs] = [totals.get(strong), totals.get(rival)];
  return ours.wins / ours.hands / ((theirs.wins + 1) / theirs.hands);
}

for (const [rival, target, isMet] of [
  [random, "10 or more", (lead) => lead >= 10],
  [simple, "more than 1", (lead) => lead > 1],
]) {
  const lead = leadOver(rival);
  report(
    `strong wins ${lead.toFixed(1)} times as often as ${rival.name} would with one win more`,
    target,
    isMet(lead),
  );
}
