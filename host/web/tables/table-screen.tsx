import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Menu, Sitter } from "../../service/tables/messages.js";
import { useGameView } from "../game-views.js";
import { WithFallback } from "../with-fallback.js";
import { useArrowKeys } from "./arrow-keys.js";
import { chime } from "./chime.js";
import type { Connection } from "./connection.js";
import { Dialog } from "./dialog.js";
import { PlayerIcon } from "./icon.js";
import { PlainTable } from "./plain-table.js";
import type { State } from "./state.js";

const NOTICE_MS = 6000;

interface Props {
  connection: Connection;
  table: NonNullable<State["table"]>;
  game: Menu["games"][number];
  onLeave: () => void;
}

export function TableScreen({ connection: { state, send, change }, table, game, onLeave }: Props): VNode {
  const { notice } = state;
  // While the page reconnects, an answer to this very prompt may be on its way.
  const prompt = state.isConnected ? state.prompt : undefined;
  const [hasSound, setHasSound] = useState(false);
  const question = prompt?.question && { id: prompt.id, ...prompt.question };
  useEffect(() => {
    if (question && hasSound) chime();
  }, [question?.id]);
  useEffect(() => {
    const timer = setTimeout(() => change({ notice: undefined }), NOTICE_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  useArrowKeys();
  // A phone was scrolled down to the button that led here.
  useEffect(() => {
    scrollTo(0, 0);
  }, []);

  function answer(value?: unknown): void {
    if (!prompt) return;
    send({ type: "answer", prompt: prompt.id, answer: value });
    // At once, so that a double click cannot answer twice. A refused answer brings the prompt back.
    change({ prompt: undefined });
  }

  const loaded = useGameView(game.view, "live");
  const View = loaded?.view?.Table;
  const options = (
    <div class="row options">
      <label>
        <input type="checkbox" checked={hasSound} onChange={() => setHasSound(!hasSound)} /> Sound
      </label>
      <button onClick={onLeave}>Leave Game</button>
    </div>
  );
  const goOn = prompt && !question ? () => answer() : undefined;
  const sittersAt = (call: number): Sitter[] =>
    (table.earlier.find(({ untilCall }) => call < untilCall) ?? table).sitters;
  const drawn = { ...table, sittersAt, question, answer, goOn, options, PlayerIcon, Dialog };
  return (
    <main>
      {loaded && (
        <WithFallback
          problem={loaded.problem}
          own={View && <View {...drawn} />}
          plain={<PlainTable table={drawn} names={game.parameterNames} />}
        />
      )}
      <div class="banner" role="status">
        {notice && <p class="notice users-text">{notice.message}</p>}
      </div>
    </main>
  );
}
