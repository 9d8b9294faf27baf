// Games with no sandbox, under the same referee: the limit that Cardroom is measured against.
import { runInThisContext } from "node:vm";
import { drive } from "../../dist/host/engine/drivers.js";
import { referee } from "../../dist/host/engine/referee.js";
import { callsOf, prepare } from "../../dist/host/runner/fixture.js";
import { CONDITIONS } from "./support.js";

export const prepareFour = (seed) => prepare(CONDITIONS, { seed, players: Array(4) });

/** Gives a function that makes an instance of the player, as a seat. */
export function seatMaker(code) {
  const instantiate = runInThisContext(code);
  const { parameters } = prepareFour("any").setupFor(1);
  return () => {
    const exported = instantiate(parameters);
    return {
      respond(request) {
        let answer;
        for (const { routine, args } of callsOf(request)) answer = exported(routine)(...args);
        return { answer };
      },
    };
  };
}

export function playAmong(seats, seed) {
  const { faults } = drive(referee(prepareFour(seed)), seats);
  if (faults.length > 0) throw new Error(faults[0].fault.message);
}
