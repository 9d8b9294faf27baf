import { ofSeat } from "../base/lists.js";
import type { Refereeing } from "./referee.js";
import type { AsyncSeat, Outcome, Seat } from "./types.js";

/** For seats in this process. */
export function drive(refereeing: Refereeing, seats: readonly Seat[]): Outcome {
  let step = refereeing.next();
  while (!step.done) {
    step = refereeing.next(step.value.map((request) => ofSeat(seats, request.seat).respond(request)));
  }
  return step.value;
}

/** For seats elsewhere. Those that are asked at once think at once. */
export async function driveAsync(refereeing: Refereeing, seats: readonly AsyncSeat[]): Promise<Outcome> {
  let step = refereeing.next();
  while (!step.done) {
    const replies = step.value.map(async (request) => ofSeat(seats, request.seat).respond(request));
    step = refereeing.next(await Promise.all(replies));
  }
  return step.value;
}
