import { isDeepStrictEqual } from "node:util";
import type { Call } from "../../../sandbox/types.js";
import { show } from "../../base/show.js";
import type { Breach, Wire } from "../../engine/public/wire.js";
import type { Fault, Reply } from "../../engine/types.js";
import type { Channel } from "./channel.js";
import { MAX_MESSAGE_PARTS } from "./limits.js";

const HUGE: Breach = { breach: `has more than ${MAX_MESSAGE_PARTS} parts` };

export interface Offer {
  wire: Wire;
  /** What it signs up as. */
  name: string;
  /** Hangs up at a message that breaks the protocol, instead of going on. */
  isStrict: boolean;
  deliver(call: Call): Promise<Reply>;
  notice(text: string): void;
}

export interface Conversation {
  /** How many of the host's messages reached the player. */
  calls: number;
  /** Why it ended, as a sentence. */
  ending: string;
  fault?: Fault;
  isTurnedAway?: true;
}

/** The player's end of one connection. It only translates: whether an answer is legal is for the host to say. */
export async function converse(channel: Channel, offer: Offer): Promise<Conversation> {
  const { welcome } = offer.wire;
  const listener = offer.wire.newListener();
  let awaitsWelcome = welcome !== undefined;
  if (awaitsWelcome) await channel.send(offer.name);

  for (let [number, calls] = [1, 0]; ; number++) {
    const arrival = await channel.next();
    if ("ending" in arrival && awaitsWelcome)
      return {
        calls,
        ending: `The host ${arrival.reason}, and never accepted the sign-up.`,
        isTurnedAway: true,
      };
    if ("ending" in arrival) return { calls, ending: `The host ${arrival.reason}.` };

    if (awaitsWelcome && isDeepStrictEqual(arrival.value, welcome)) {
      awaitsWelcome = false;
      continue;
    }
    const isHuge = arrival.parts > MAX_MESSAGE_PARTS;
    const heard = isHuge ? HUGE : awaitsWelcome ? unwelcome(welcome) : listener.hear(arrival.value);
    if ("breach" in heard) {
      if ("reply" in heard) await channel.send(heard.reply);
      const complaint = `Message ${number} ${heard.breach}`;
      if (offer.isStrict) return { calls, ending: `${complaint}, so --strict ends the connection.` };
      offer.notice(`${complaint}, so the player does not get it.`);
      continue;
    }

    calls++;
    const { answer, fault } = await offer.deliver(heard.call);
    const reply = fault ? undefined : heard.replyWith?.(answer);
    if (fault || (heard.replyWith && reply === undefined))
      return { calls, ending: "The player faulted.", fault: fault ?? unsendable(heard.call, answer) };
    if (heard.replyWith) await channel.send(reply);
  }
}

const unwelcome = (welcome: unknown): Breach => ({
  breach: `is not ${show(welcome)}, the answer to a sign-up`,
});

function unsendable({ routine }: Call, answer: unknown): Fault {
  const actual = show(answer);
  return {
    kind: "no-play",
    message: `The player returned ${actual}, which the protocol cannot carry.`,
    routine,
    actual,
  };
}
