import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plural, showDuration } from "../../../base/show.js";
import { gameMsAdvice } from "../../../contest/tournament/game-time.js";
import type { Overview } from "../../../service/course/overview.js";
import { Field } from "../form.js";

const HOUR_MS = 3_600_000;

export const isReady = ({ entered }: Overview["teams"][number]): boolean => entered?.status === "qualified";

export function durationFor(teams: Overview["teams"], ms: number): string {
  const isTrue = teams.filter(isReady).every(({ hasPractised }) => hasPractised);
  return `${isTrue ? "about" : "up to"} ${showDuration(ms)}`;
}

export function Estimate({
  overview: { teams, msPerDeal },
  deals,
}: {
  overview: Overview;
  deals: number;
}): VNode | null {
  const [slowest] = teams.filter(isReady).sort((a, b) => (b.cpuMsPerDeal ?? 0) - (a.cpuMsPerDeal ?? 0));
  if (!slowest) return null;
  return (
    <p>
      {`A tournament of ${plural(deals, "deal")} would take `}
      <strong>{durationFor(teams, msPerDeal * deals)}</strong>
      {`. The slowest team is ${slowest.name}, with ${showDuration((slowest.cpuMsPerDeal ?? 0) * deals)} of CPU time.`}
      {noteOnUnchecked(teams)}
    </p>
  );
}

/** It begins with a space, or is empty. */
export function noteOnUnchecked(teams: Overview["teams"]): string {
  const unchecked = teams.filter(({ latest }) => latest?.status === "queued" || latest?.status === "running");
  if (unchecked.length === 0) return "";
  return ` It leaves out uploads that are still being checked, of ${unchecked.map(({ name }) => name).join(", ")}. A check that takes minutes means a slow player.`;
}

export function GameTimeAdvice({ plan, games }: { plan: Overview["plan"]; games: number }): VNode {
  const [hours, setHours] = useState("2");
  const [workers, setWorkers] = useState(`${plan.workers}`);
  const allowance = {
    ...plan,
    ms: Number(hours) * HOUR_MS,
    workers: Number(workers),
    games,
  };
  const now = plan.gameMs === null ? "It is not set now." : `It is ${plan.gameMs} now.`;
  return (
    <div class="row">
      <Field label="Hours that it may take">
        <input
          type="number"
          min={0}
          step="any"
          value={hours}
          onInput={(event) => setHours(event.currentTarget.value)}
        />
      </Field>
      <Field label="Workers">
        <input
          type="number"
          min={1}
          value={workers}
          onInput={(event) => setWorkers(event.currentTarget.value)}
        />
      </Field>
      <p class="whole" aria-live="polite">
        {allowance.ms > 0 &&
          allowance.workers > 0 &&
          allowance.games > 0 &&
          `${gameMsAdvice(allowance)} ${now}`}
      </p>
    </div>
  );
}
