import type { VNode } from "preact";
import { listed, plural, showMs } from "../../../base/show.js";
import type { GameReport } from "../../../engine/transcript.js";
import type { UploadView } from "../../../service/course/views.js";
import { Panel } from "../../panel.js";
import { ReplayViewer } from "../../replay/replay-viewer.js";
import { send, useApi } from "../api.js";
import { Awaited, Problem, Status } from "../controls.js";
import { Form } from "../form.js";
import { Finding } from "./finding.js";
import { OutlookNote } from "./outlook-note.js";
import { Revealed } from "./revealed.js";
import { Review } from "./review.js";
import { type TeamPlace, TryAgain } from "./try-again.js";

/** One mistake often fails dozens, which would push its game out of view. */
const FAILURES_SHOWN = 4;

interface Props {
  id: number;
  place: TeamPlace;
  isStaff: boolean;
  isRevealed: boolean;
  /** Whether to say if it will play. */
  hasOutlook: boolean;
}

export function Verdict({ id, isRevealed, ...props }: Props): VNode {
  const { data: upload, error } = useApi<UploadView>(`submissions/${id}`);
  return upload ? (
    <Revealed isWanted={isRevealed}>
      <Findings upload={upload} {...props} />
    </Revealed>
  ) : (
    <Awaited error={error} />
  );
}

function Findings({
  upload,
  place,
  isStaff,
  hasOutlook,
}: Omit<Props, "id" | "isRevealed"> & { upload: UploadView }): VNode {
  const { id, diagnostics, scenarios, skipped, warnings, cpu, failingGame, soakFault, soakGames, status } =
    upload;
  const failed = scenarios.filter(({ passed }) => !passed);
  const replayed = failed.find(({ name }) => failingGame?.transcript.seed.includes(`/${name}/`));
  return (
    <Panel title={`Upload ${id}`}>
      <p role="status">
        <Status upload={upload} />{" "}
        {cpu &&
          `${scenarios.length - failed.length} of ${plural(scenarios.length + skipped.length, "scenario")} passed. The slowest move took ${showMs(cpu.slowestMoveMs)} of the ${showMs(cpu.moveMs)} allowed${cpu.clock === "counted" ? ", in counted time" : ""}.`}
      </p>
      {hasOutlook && <OutlookNote {...upload.outlook} />}
      {skipped.length > 0 && (
        <p>{`After a limit fault the rest is not run, so ${plural(skipped.length, "scenario")} had no verdict: ${listed(skipped)}.`}</p>
      )}
      {warnings.map((warning) => (
        <Problem>{warning}</Problem>
      ))}
      {status === "failed" && !failingGame && upload.reason && <Problem>{upload.reason}</Problem>}
      {isStaff && upload.problem && (
        <Form
          needs="assistant"
          label="Try it again"
          onSubmit={() => send("POST", `submissions/${id}/retry`)}
        />
      )}
      {diagnostics.map((diagnostic) => (
        <Finding {...diagnostic} />
      ))}
      {failed.length > 0 && (
        <Scenarios label="Failed scenarios" scenarios={failed.slice(0, FAILURES_SHOWN)} />
      )}
      {failed.length > FAILURES_SHOWN && (
        <p>{`${failed.length - FAILURES_SHOWN} more failed. They are under "All scenarios", below.`}</p>
      )}
      {failingGame && (
        <FailingGame title="The smallest failing game" game={failingGame} command={replayed?.command} />
      )}
      {replayed && (
        <TryAgain place={place} request={{ kind: "trial", scenario: replayed.name, trial: replayed.trial }} />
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
      <Review upload={upload} place={place} />
      {scenarios.length > 0 && (
        <details>
          <summary>All scenarios</summary>
          <Scenarios label="All scenarios" scenarios={scenarios} />
        </details>
      )}
    </Panel>
  );
}

function Scenarios({ label, scenarios }: { label: string; scenarios: UploadView["scenarios"] }): VNode {
  return (
    <dl class="scenarios" aria-label={label}>
      {scenarios.map(({ name, passed, summary, fault }) => (
        <div>
          <dt>
            {name} <span class={passed ? "badge qualified" : "badge failed"}>{fault?.kind ?? "passed"}</span>
          </dt>
          <dd class="muted">{summary}</dd>
        </div>
      ))}
    </dl>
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
