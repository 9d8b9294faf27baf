import type { VNode } from "preact";
import type { Overview } from "../../../service/course/overview.js";
import type { TournamentResult } from "../../../contest/tournament/result.js";
import type { CourseView, TournamentView } from "../../../service/course/views.js";
import { plural, showDuration } from "../../../base/show.js";
import { MAX_DEALS } from "../../../contest/tournament/goal.js";
import { Panel } from "../../panel.js";
import { download, send, useApi } from "../api.js";
import { Problem, Grid, Time } from "../controls.js";
import { Form } from "../form.js";
import { Results } from "../results.js";
import { nameOf } from "../tournament-name.js";
import { CollusionPanel } from "./collusion-panel.js";
import { GradesPanel } from "./grades-panel.js";
import { NewTournament } from "./new-tournament.js";
import { RegradesPanel } from "./regrades-panel.js";

export function TournamentsPage({ course: { tournaments } }: { course: CourseView }): VNode | null {
  const { data: overview } = useApi<Overview>("overview");
  if (!overview) return null;
  return (
    <>
      <NewTournament overview={overview} />
      {tournaments.length > 0 && (
        <Panel title="Tournaments">
          <Grid
            wraps
            headed={["Deals"]}
            label="Tournaments"
            columns={["Tournament", "Status", "Deals", "Started"]}
          >
            {tournaments.map((tournament) => (
              <tr key={tournament.id}>
                <td class="users-text students">
                  <a href={`#tournaments/${tournament.id}`}>{nameOf(tournament)}</a>
                </td>
                <td>
                  <Badges {...tournament} />
                </td>
                <td>{tournament.deals < MAX_DEALS && tournament.deals.toLocaleString("en-US")}</td>
                <td>
                  <Time of={tournament.startedAt} />
                </td>
              </tr>
            ))}
          </Grid>
        </Panel>
      )}
    </>
  );
}

function Badges({
  status,
  isPublished,
  counts,
}: Pick<TournamentView, "status" | "isPublished" | "counts">): VNode {
  return (
    <>
      <span class={`badge ${status}`}>{isPublished ? "published" : status}</span>{" "}
      {counts && <span class="badge entered">counts</span>}
    </>
  );
}

function planOf({ id, teams, goal, deals, result }: TournamentView): string {
  const ends = [
    goal?.gradePoints !== undefined && `grades within ±${goal.gradePoints} points`,
    goal?.seconds !== undefined && showDuration(1000 * goal.seconds),
    !result && deals < MAX_DEALS && plural(deals, "deal"),
  ].filter(Boolean);
  const why = { deals: "", precision: ", when it reached its precision", time: ", when its time was up" };
  return [
    `Number ${id}, for ${teams ? teams.join(", ") : "all teams"}.`,
    ends.length > 0 && `Its goal: ${ends.join(", or ")}.`,
    result && `It ended after ${plural(result.deals, "deal")}${why[result.stoppedBy]}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function TournamentPage({ id, course }: { id: number; course: CourseView }): VNode | null {
  const { data, error: failure } = useApi<TournamentView>(`tournaments/${id}`);
  if (!data) return failure ? <Problem>{failure.message}</Problem> : null;
  const {
    status,
    isPublished,
    counts,
    progress,
    waitingFor = [],
    notices = [],
    problem,
    error,
    result,
  } = data;
  const counting = course.tournaments.find((other) => other.counts && other.id !== id);
  const doing = progress
    ? `It is ${progress.stage}: ${progress.done.toLocaleString("en-US")} of ${plural(progress.total, "game")}.`
    : waitingFor.length > 0
      ? `It is waiting for the verdicts of ${waitingFor.join(", ")}.`
      : "It is about to begin.";
  return (
    <>
      <Panel title={nameOf(data)} note={planOf(data)}>
        <p role="status">
          <Badges {...data} /> {status === "running" && (problem ? "It is held up." : doing)}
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
            needs="assistant"
            label="Begin without waiting"
            question={`${waitingFor.join(", ")}: each plays the upload that it has entered so far, or is out of this tournament if it has none.`}
            onSubmit={() => send("POST", `tournaments/${id}/without`, { teams: waitingFor })}
          />
        )}
        {status === "failed" && (
          <Form
            needs="assistant"
            label="Resume"
            isMain
            onSubmit={() => send("POST", `tournaments/${id}/resume`)}
          />
        )}
        {status === "running" && (
          <Form
            needs="assistant"
            label="Cancel"
            question="This tournament is cancelled for good."
            onSubmit={() => send("POST", `tournaments/${id}/cancel`)}
          />
        )}
        {result && counting && (
          <p class="notice users-text">
            The grades that count are those of <a href={`#tournaments/${counting.id}`}>{nameOf(counting)}</a>.
          </p>
        )}
        {result && (
          <div class="row">
            <Form
              needs="owner"
              label={isPublished ? "Withdraw" : "Publish"}
              question={
                isPublished ? undefined : "Teams will see the standings, the seed and their own games."
              }
              isMain={!isPublished}
              onSubmit={() => send("PUT", `tournaments/${id}/published`, { published: !isPublished })}
            />
            <Form
              needs="assistant"
              label={counts ? "Remove the mark" : "Mark as the one that counts"}
              question={
                counting &&
                `${nameOf(counting)} will no longer count. Its regrades stay with it, and its overrides are offered under Grades.`
              }
              onSubmit={() => send("PUT", `tournaments/${id}/counts`, { counts: !counts })}
            />
          </div>
        )}
      </Panel>
      {result && <GradesPanel id={id} />}
      {result && <RegradesPanel id={id} />}
      {result && <Entries {...data} result={result} />}
      {result && <CollusionPanel id={id} />}
      {result && <Results id={id} />}
    </>
  );
}

function Entries({
  id,
  result,
  entries = [],
}: Pick<TournamentView, "id" | "entries"> & { result: TournamentResult }): VNode {
  return (
    <Panel title="Entries" note="A team's name opens all that bears on its grade, for an appeal.">
      <Grid
        wraps
        headed={["Upload", "Faults"]}
        label="Entries"
        columns={["Team", "Upload", "Result", "Faults"]}
      >
        {entries.map(({ team, uploadId }) => {
          const standing = result.standings.find((row) => row.team === team);
          return (
            <tr key={team}>
              <th scope="row" class="users-text students">
                <a href={`#tournaments/${id}/${team}`}>{team}</a>
              </th>
              <td>{uploadId}</td>
              <td>{standing ? `Rank ${standing.rank}` : "Left out"}</td>
              <td>{standing?.faults}</td>
            </tr>
          );
        })}
      </Grid>
      <Form
        label="Download the report"
        onSubmit={() => download(`tournaments/${id}/report.html`, `report-${id}.html`)}
      />
    </Panel>
  );
}
