import type { Socket } from "node:net";
import type { Call, Limits } from "../../../sandbox/types.js";
import { show } from "../../base/show.js";
import type { Wire } from "../../engine/public/wire.js";
import type { AsyncSeat, Fault, Reply, Request } from "../../engine/types.js";
import { callsOf } from "../fixture.js";
import { Channel } from "./channel.js";
import type { Ending } from "./json-reader.js";
import { MAX_NAME_LENGTH, REPLY_LIMITS, TRANSIT_MS } from "./limits.js";

/** The host's end of a connection to a player. Whatever that player does becomes a reply or its own fault. */
export class RemoteSeat implements AsyncSeat {
  private readonly channel: Channel;
  private readonly patienceMs: number;
  private signUpFault: Fault | undefined;

  constructor(
    socket: Socket,
    /** Until it signs up under a name of its own. */
    public name: string,
    private readonly wire: Wire,
    { moveMs }: Limits,
  ) {
    this.channel = new Channel(socket, socket, REPLY_LIMITS);
    this.patienceMs = moveMs + TRANSIT_MS;
  }

  /** Reads the player's name, if the protocol has one. A seat that fails here faults at its first request. */
  async signUp(): Promise<Fault | undefined> {
    if (this.wire.welcome === undefined) return undefined;
    const arrival = await this.channel.next(this.patienceMs);
    if ("value" in arrival && typeof arrival.value === "string") {
      this.name = shortened(arrival.value) || this.name;
      void this.channel.send(this.wire.welcome);
      return undefined;
    }
    this.close();
    return (this.signUpFault = faultFor(arrival, "its name, as a JSON string"));
  }

  async respond(request: Request): Promise<Reply> {
    let reply: Reply = { fault: this.signUpFault };
    for (const call of callsOf(request)) if (!reply.fault) reply = await this.exchange(call);
    // A player that is out of the game should not be left waiting for its end.
    if (reply.fault || (request.question && "violation" in request.question.judge(reply.answer)))
      this.close();
    return reply;
  }

  get hasHungUp(): boolean {
    return this.channel.isSpent;
  }

  close(): void {
    this.channel.close();
  }

  private async exchange(call: Call): Promise<Reply> {
    const { message, reply } = this.wire.exchangeOf(call);
    // Not awaited, or a player that never reads would hold up the table.
    void this.channel.send(message);
    if (!reply) return {};
    const arrival = await this.channel.next(this.patienceMs);
    const read = "value" in arrival ? reply.read(arrival.value) : undefined;
    return read ?? { fault: { ...faultFor(arrival, reply.expected), routine: call.routine } };
  }
}

function faultFor(arrival: { value: unknown } | Ending, expected: string): Fault {
  if ("ending" in arrival) {
    const kind = arrival.ending === "silent" ? "limit" : "protocol";
    return { kind, message: `The remote player ${arrival.reason}.`, expected };
  }
  const actual = show(arrival.value);
  const message = `The remote player sent ${actual}, where the protocol calls for ${expected}.`;
  return { kind: "protocol", message, expected, actual };
}

function shortened(name: string): string {
  const characters = Array.from(name.trim());
  return characters.slice(0, MAX_NAME_LENGTH).join("") + (characters.length > MAX_NAME_LENGTH ? "…" : "");
}
