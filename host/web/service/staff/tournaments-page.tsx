import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Overview } from "../../../service/course/overview.js";
import type { CourseView, TournamentView } from "../../../service/course/views.js";
import { plural } from "../../../base/show.js";
import { Panel } from "../../panel.js";
import { send, useApi } from "../api.js";
import { Field, Form, Problem, Grid, textOf, Time } from "../controls.js";
import { Results } from "../results.js";
import { Estimate, GameTimeAdvice } from "./estimate.js";
import { GradesPanel } from "./grades-panel.js";

export function TournamentsPage({ course: { tournaments } }: { course: CourseView }): VNode | null {
  const { data: overview } = useApi<Overview>("overview");
  const [typed, setTyped] = useState<string>();
  if (!overview) return null;
  const deals = typed ?? `${overview.defaultDeals}`;

  async function start(fields: FormData): Promise<void> {
    const { id } = await send<{ id: number }>("POST", "tournaments", {
      deals: Number(deals),
      seed: textOf(fields, "seed") || undefined,
    });
    location.hash = `tournaments/${id}`;
  }
  return (
    <>
      <Panel
        title="A new tournament"
        note="It plays the uploads that are entered, once those made so far have their verdicts. Teams see nothing until you publish it."
      >
        <Form label="Start" onSubmit={start} isMain>
          <Field label="Deals">
            <input
              type="number"
              min={1}
              required
              value={deals}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </Field>
          <Field label="Seed">
            <input name="seed" placeholder="a secret one" />
          </Field>
        </Form>
        <Estimate overview={overview} deals={Number(deals)} />
        <GameTimeAdvice overview={overview} deals={Number(deals)} />
      </Panel>
      {tournaments.length > 0 && (
        <Panel title="Tournaments">
          <Grid label="Tournaments" columns={["Tournament", "Started", "Deals", "Status"]}>
            {tournaments.map(({ id, startedAt, deals: played, status, isPublished }) => (
              <tr key={id}>
                <td>
                  <a href={`#tournaments/${id}`}>{`Tournament ${id}`}</a>
                </td>
                <td>
                  <Time of={startedAt} />
                </td>
                <td>{played}</td>
                <td>
                  <span class={`badge ${status}`}>{isPublished ? "published" : status}</span>
                </td>
              </tr>
            ))}
          </Grid>
        </Panel>
      )}
    </>
  );
}

export function TournamentPage({ id }: { id: number }): VNode | null {
  const { data, error: failure } = useApi<TournamentView>(`tournaments/${id}`);
  if (!data) return failure ? <Problem>{failure.message}</Problem> : null;
  const { status, isPublished, progress, waitingFor = [], notices = [], problem, error, result } = data;
  const doing = progress
    ? `It is ${progress.stage}: ${progress.done.toLocaleString("en-US")} of ${plural(progress.total, "game")}.`
    : waitingFor.length > 0
      ? `It is waiting for the verdicts of ${waitingFor.join(", ")}.`
      : "It is about to begin.";
  return (
    <>
      <Panel title={`Tournament ${id}`}>
        <p role="status">
          <span class={`badge ${status}`}>{isPublished ? "published" : status}</span>{" "}
          {status === "running" && (problem ? "It is held up." : doing)}
        </p>
        {progress && <progress aria-label="Progress" max={progress.total} value={progress.done} />}
        {problem && <Problem>{problem}</Problem>}
        {notices
          .filter((notice) => notice !== problem)
          .map((notice) => (
            <p class="notice users-text">{notice}</p>
          ))}
        {error && <Problem>{error}</Problem>}
        {waitingFor.length > 0 && (
          <Form
            label="Begin without waiting"
            question={`${waitingFor.join(", ")}: each plays the upload that it has entered so far, or is out of this tournament if it has none.`}
            onSubmit={() => send("POST", `tournaments/${id}/without`, { teams: waitingFor })}
          />
        )}
        {status === "failed" && (
          <Form label="Resume" isMain onSubmit={() => send("POST", `tournaments/${id}/resume`)} />
        )}
        {status === "running" && (
          <Form
            label="Cancel"
            question="Cancel this tournament for good?"
            onSubmit={() => send("POST", `tournaments/${id}/cancel`)}
          />
        )}
        {result && (
          <Form
            label={isPublished ? "Withdraw" : "Publish"}
            question={isPublished ? undefined : "Teams will see the standings, the seed and their own games."}
            isMain={!isPublished}
            onSubmit={() => send("PUT", `tournaments/${id}/published`, { published: !isPublished })}
          />
        )}
      </Panel>
      {result && (
        <GradesPanel id={id} house={result.standings.filter((row) => row.house).map(({ team }) => team)} />
      )}
      {result && <Results id={id} />}
    </>
  );
}
