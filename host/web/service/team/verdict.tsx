import type { VNode } from "preact";
import type { Diagnostic } from "../../../../validator/types.js";
import { decimal } from "../../../base/decimal.js";
import type { UploadView } from "../../../service/course/views.js";
import { plural } from "../../../base/show.js";
import type { GameReport } from "../../../engine/transcript.js";
import { Panel } from "../../panel.js";
import { ReplayViewer } from "../../replay/replay-viewer.js";
import { send, useApi } from "../api.js";
import { Form, Problem, Status, Grid } from "../controls.js";

export function Verdict({ id, isStaff }: { id: number; isStaff: boolean }): VNode | null {
  const { data: upload } = useApi<UploadView>(`submissions/${id}`);
  if (!upload) return null;
  const { diagnostics, scenarios, warnings, cpu, failingGame, soakFault, soakGames, practice, status } =
    upload;
  const failed = scenarios.filter(({ passed }) => !passed);
  const replayed = failed.find(({ name }) => failingGame?.transcript.seed.includes(`/${name}/`));
  return (
    <Panel title={`Upload ${id}`}>
      <p role="status">
        <Status upload={upload} />{" "}
        {cpu &&
          `${scenarios.length - failed.length} of ${plural(scenarios.length, "scenario")} passed. The slowest move took ${cpu.slowestMoveMs} ${cpu.clock === "counted" ? "counted " : ""}ms of the ${cpu.moveMs} allowed.`}
      </p>
      {warnings.map((warning) => (
        <Problem>{warning}</Problem>
      ))}
      {status === "failed" && !failingGame && upload.reason && <Problem>{upload.reason}</Problem>}
      {isStaff && upload.problem && (
        <Form label="Try it again" onSubmit={() => send("POST", `submissions/${id}/retry`)} />
      )}
      {diagnostics.map((diagnostic) => (
        <Finding {...diagnostic} />
      ))}
      {failed.length > 0 && <Scenarios label="Failed scenarios" scenarios={failed} />}
      {failingGame && (
        <FailingGame title="The smallest failing game" game={failingGame} command={replayed?.command} />
      )}
      {soakFault && (
        <FailingGame
          title={`A rare fault, in extra game ${soakGames}: it could disqualify you`}
          {...soakFault}
        />
      )}
      {status === "qualified" && !soakFault && soakGames > 0 && (
        <p>{`No fault in ${plural(soakGames, "extra game")}.`}</p>
      )}
      {practice && (
        <>
          <h3>Practice against the house players</h3>
          <Grid label="Practice" columns={["Player", "Score", "95% interval"]}>
            {practice.map(({ team, score, low, high }) => (
              <tr class={team === upload.team ? "chosen" : undefined}>
                <th scope="row">{team}</th>
                <td>{decimal(score, 2)}</td>
                <td>{`${decimal(low, 2)} to ${decimal(high, 2)}`}</td>
              </tr>
            ))}
          </Grid>
        </>
      )}
      {scenarios.length > 0 && (
        <details>
          <summary>All scenarios</summary>
          <Scenarios label="All scenarios" scenarios={scenarios} />
        </details>
      )}
    </Panel>
  );
}

function Finding({ severity, message, advice, file, line, frame }: Diagnostic): VNode {
  return (
    <div class={`stack fault users-text ${severity}`}>
      <p>
        <strong>{severity}</strong> {file && (line ? `at ${file}:${line}` : `in ${file}`)}
      </p>
      <p class="lines">{message}</p>
      {frame && <pre tabIndex={0}>{frame}</pre>}
      {advice && <p class="muted">{advice}</p>}
    </div>
  );
}

function Scenarios({ label, scenarios }: { label: string; scenarios: UploadView["scenarios"] }): VNode {
  return (
    <Grid label={label} columns={["Scenario", "Result", "What it varies"]}>
      {scenarios.map(({ name, passed, summary, fault }) => (
        <tr>
          <th scope="row">{name}</th>
          <td>
            <span class={passed ? "badge qualified" : "badge failed"}>{fault?.kind ?? "passed"}</span>
          </td>
          <td class="prose">{summary}</td>
        </tr>
      ))}
    </Grid>
  );
}

function FailingGame({
  title,
  game,
  command,
}: {
  title: string;
  game: GameReport;
  command?: string | undefined;
}): VNode {
  const logged = game.transcript.seats.flatMap((seat) => seat.console);
  return (
    <>
      <h3>{title}</h3>
      <ReplayViewer game={game} />
      {logged.length > 0 && <h3>Your console</h3>}
      {logged.length > 0 && (
        <pre class="console" tabIndex={0}>
          {logged.join("\n")}
        </pre>
      )}
      {command && <p class="muted">To play it again at home, beside your starter's folder:</p>}
      {command && <pre tabIndex={0}>{command}</pre>}
    </>
  );
}
