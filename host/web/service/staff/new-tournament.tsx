import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { secondsIn } from "../../../base/duration.js";
import { plural } from "../../../base/show.js";
import { type Forecast, forecastOf, msPerDealOf } from "../../../contest/tournament/forecast.js";
import type { Overview } from "../../../service/course/overview.js";
import type { RoundRequest } from "../../../service/course/tournaments/round.js";
import { Panel } from "../../panel.js";
import { TeamName } from "../../team-name.js";
import { send } from "../api.js";
import { Problem } from "../controls.js";
import { Field, Form, textOf } from "../form.js";
import { durationFor, GameTimeAdvice, isReady, noteOnUnchecked } from "./estimate.js";

type Team = Overview["teams"][number];

const CHOICES = { all: "All", teams: "Only teams", leagues: "Only leagues", ticked: "Ticked ones" };

export function NewTournament({ overview }: { overview: Overview }): VNode {
  const [request, setRequest] = useState<RoundRequest>({});
  const teams = overview.teams.filter((team) => isChosen(team, request));
  const outlook = outlookOf(overview, teams, request);

  async function start(fields: FormData): Promise<void> {
    const { id } = await send<{ id: number }>("POST", "tournaments", requestOf(fields));
    location.hash = `tournaments/${id}`;
  }
  return (
    <Panel
      title="A new tournament"
      note="It plays the uploads that are entered, once those made so far have their verdicts. Teams see nothing until you publish it."
    >
      <Form
        label="Start"
        onSubmit={start}
        needs="assistant"
        onInput={(fields) => setRequest(fields ? requestOf(fields) : {})}
        isMain
      >
        <Field label="Name">
          <input name="name" maxLength={100} placeholder="such as Final round" />
        </Field>
        <Field label="Seed">
          <input name="seed" placeholder="a secret one" />
        </Field>
        <Field label="Who plays">
          <select name="choice">
            {Object.entries(CHOICES).map(([choice, label]) => (
              <option value={choice}>{label}</option>
            ))}
          </select>
        </Field>
        {Array.isArray(request.teams) && (
          <fieldset class="whole row ticks" aria-label="Teams that play">
            {overview.teams.map(({ name, title }) => (
              <label key={name}>
                <input type="checkbox" name="team" value={name} /> <TeamName name={name} title={title} />
              </label>
            ))}
          </fieldset>
        )}
        <p class="whole muted">{`It ends at the first of these that you fill in, or else after ${plural(overview.defaultDeals, "deal")}.`}</p>
        <Field label="Deals">
          <input type="number" name="deals" min={1} />
        </Field>
        <Field label="Precision, ± grade points">
          <input type="number" name="gradePoints" min={0.01} step="any" />
        </Field>
        <Field label="Time">
          <input name="time" size={10} placeholder="such as 2h" />
        </Field>
        <div class="whole" aria-live="polite">
          {typeof outlook === "string" ? (
            <Problem>{outlook}</Problem>
          ) : (
            <Outlook forecast={outlook} overview={overview} teams={teams} />
          )}
        </div>
      </Form>
      {typeof outlook !== "string" && (
        <GameTimeAdvice plan={overview.plan} games={outlook.deals * playersWith(overview, teams)} />
      )}
    </Panel>
  );
}

function Outlook({
  forecast,
  overview,
  teams,
}: {
  forecast: Forecast;
  overview: Overview;
  teams: Team[];
}): VNode {
  const { deals, ms, margin } = forecast;
  const points = margin * overview.gradePointsPerScore;
  const ready = teams.filter(isReady).length;
  return (
    <p>
      {`${ready} of ${plural(teams.length, "team")} have a qualified upload. Expect ${plural(deals, "deal")}, `}
      <strong>{durationFor(teams, ms)}</strong>
      {", and "}
      <strong>
        {points > 0
          ? `grades within ±${Number(points.toPrecision(2))} points`
          : `scores within ±${margin.toFixed(3)}`}
      </strong>
      {`, at 95%. Four times the deals halve that margin.${noteOnUnchecked(teams)}`}
    </p>
  );
}

function requestOf(fields: FormData): RoundRequest {
  const given = (name: string): string | undefined => textOf(fields, name).trim() || undefined;
  const number = (name: string): number | undefined => Number(given(name)) || undefined;
  const choice = textOf(fields, "choice") as keyof typeof CHOICES;
  return {
    name: given("name"),
    teams: choice === "ticked" ? (fields.getAll("team") as string[]) : choice,
    seed: given("seed"),
    deals: number("deals"),
    gradePoints: number("gradePoints"),
    time: given("time"),
  };
}

function isChosen({ name, isLeague }: Team, { teams = "all" }: RoundRequest): boolean {
  if (Array.isArray(teams)) return teams.includes(name);
  return teams === "all" || isLeague === (teams === "leagues");
}

/** With the house players. */
const playersWith = ({ plan, teams: all }: Overview, teams: readonly Team[]): number =>
  plan.players - all.length + teams.length;

/** Or why there is none. */
function outlookOf(
  overview: Overview,
  teams: Team[],
  { deals, gradePoints, time }: RoundRequest,
): Forecast | string {
  const { plan, defaultDeals, gradePointsPerScore } = overview;
  const players = playersWith(overview, teams.filter(isReady));
  const tableSizes = plan.tableSizes.filter((seats) => seats <= players);
  if (tableSizes.length === 0)
    return `The smallest table seats ${Math.min(...plan.tableSizes)}, and this choice has ${plural(players, "player")} ready.`;
  try {
    const precision = gradePoints && gradePoints / gradePointsPerScore;
    const seconds = time === undefined ? undefined : secondsIn(time, "The time");
    const msPerDeal = msPerDealOf(teams, plan, tableSizes);
    return forecastOf({ deals, precision, seconds }, { msPerDeal, tableSizes, defaultDeals });
  } catch (error) {
    return (error as Error).message;
  }
}
