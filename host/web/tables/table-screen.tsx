import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../tables/messages.js";
import { LIVE_VIEWS } from "../games/live-registry.js";
import { FaultDetails } from "../replay/fault-details.js";
import "../replay/replay.css";
import { Table } from "../service/controls.js";
import { chime } from "./chime.js";
import type { Connection } from "./connection.js";
import { Dialog } from "./dialog.js";
import { PlayerIcon } from "./icon.js";
import { NO_TABLE, type State } from "./state.js";

const NOTICE_MS = 6000;
const HURRY_SECONDS = 10;

interface Props {
  connection: Connection;
  table: NonNullable<State["table"]>;
  onLeave: () => void;
}

export function TableScreen({ connection: { state, send, change }, table, onLeave }: Props): VNode {
  const { prompt, notice, results } = state;
  const [hasSound, setHasSound] = useState(false);
  const question = prompt?.question && { id: prompt.id, ...prompt.question };
  useEffect(() => {
    if (question && hasSound) chime();
  }, [question?.id]);
  useEffect(() => {
    const timer = setTimeout(() => change({ notice: undefined }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);

  function answer(value?: unknown): void {
    if (!prompt) return;
    send({ type: "answer", prompt: prompt.id, answer: value });
    // At once, so that a double click cannot answer twice. A refused answer brings the prompt back.
    change({ prompt: undefined });
  }

  const View = LIVE_VIEWS[table.game]?.Table;
  const options = (
    <div class="row options">
      <label>
        <input type="checkbox" checked={hasSound} onChange={() => setHasSound(!hasSound)} /> Sound
      </label>
      <button onClick={onLeave}>Leave Game</button>
    </div>
  );
  return (
    <main>
      {View && (
        <View
          {...table}
          question={question}
          answer={answer}
          goOn={prompt && !question ? () => answer() : undefined}
          options={options}
        />
      )}
      <div class="banner" role="status">
        {notice && <p class="notice users-text">{notice.message}</p>}
      </div>
      {results && <Results results={results} seat={table.seat} onClose={() => change(NO_TABLE)} />}
    </main>
  );
}

function Results({
  results,
  seat,
  onClose,
}: {
  results: Result[];
  seat: number;
  onClose: () => void;
}): VNode {
  const faulted = results.find(({ fault }) => fault);
  return (
    <Dialog title="The game is over" onCancel={onClose}>
      <Table label="Results" columns={["Rank", "Player", "Points"]}>
        {results
          .toSorted((a, b) => a.rank - b.rank)
          .map((result) => (
            <tr class={result.seat === seat ? "chosen" : undefined}>
              <td>{result.rank}</td>
              <th scope="row" class="sitter users-text">
                <PlayerIcon icon={result.icon} /> {result.name}{" "}
                {result.fault && <span class="badge failed">faulted</span>}
              </th>
              <td>{result.points}</td>
            </tr>
          ))}
      </Table>
      {faulted?.fault && <FaultDetails fault={faulted.fault} />}
      <div class="row">
        <button class="main" autofocus onClick={onClose}>
          Back to the start
        </button>
      </div>
    </Dialog>
  );
}

export function Clock({ deadline }: { deadline: number }): VNode {
  const secondsLeft = (): number => Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  const [seconds, setSeconds] = useState(secondsLeft);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(secondsLeft()), 250);
    return () => clearInterval(timer);
  }, []);
  return (
    <span class={seconds <= HURRY_SECONDS ? "badge late" : "badge entered"} role="timer">
      {`Your move: ${seconds} s`}
    </span>
  );
}
