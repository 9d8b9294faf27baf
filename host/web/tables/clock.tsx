import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ofSeat } from "../../base/lists.js";
import type { State } from "./state.js";

const HURRY_SECONDS = 10;
/** Longer than a computer opponent takes. */
const LONG_PAUSE_MS = 3000;

const ALL = new Intl.ListFormat("en");
const ANY = new Intl.ListFormat("en", { type: "disjunction" });

/** For whom the table waits, and for how long at most. */
export function Clock({ state, table }: { state: State; table: NonNullable<State["table"]> }): VNode | null {
  const { prompt, clocks = [], lastMoveAt = 0 } = state;
  const now = useNow();
  const secondsTo = (deadline: number): number => Math.max(0, Math.ceil((deadline - now) / 1000));
  if (prompt?.question) {
    const seconds = secondsTo(prompt.deadline);
    return (
      <span class={seconds <= HURRY_SECONDS ? "badge late" : "badge entered"} role="timer">
        {`Your move: ${seconds} s`}
      </span>
    );
  }

  const others = clocks.filter(({ seat }) => seat !== table.seat);
  if (others.length > 0) {
    const names = others.map(({ seat }) => ofSeat(table.sitters, seat).name);
    return (
      <Waiting
        who={ALL.format(names)}
        seconds={secondsTo(Math.max(...others.map(({ deadline }) => deadline)))}
      />
    );
  }

  // The server does not say who has a secret question. A long pause shows anyone that it is one of the other people.
  const people = table.sitters.filter(({ icon }, index) => icon !== "computer" && index + 1 !== table.seat);
  if (prompt || people.length === 0 || now - lastMoveAt < LONG_PAUSE_MS) return null;
  return <Waiting who={ANY.format(people.map(({ name }) => name))} />;
}

function Waiting({ who, seconds }: { who: string; seconds?: number }): VNode {
  return (
    <span class="badge waiting" role="timer" title={who}>
      <span>
        Waiting for <bdi>{who}</bdi>
      </span>
      {seconds !== undefined && `: ${seconds} s`}
    </span>
  );
}

function useNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 250);
    return () => clearInterval(timer);
  }, []);
  return performance.now();
}
