import type { VNode } from "preact";
import { times } from "../../base/lists.js";
import type { Listing } from "../../service/tables/messages.js";
import { Panel } from "../panel.js";
import type { Connection } from "./connection.js";
import { PlayerIcon } from "./icon.js";

export function showTerms({ title, terms }: Listing): string {
  return [title, ...terms.map(([label, value]) => `${label}: ${value}`)].map((part) => `${part}.`).join(" ");
}

interface Props {
  waiting: { table: Listing; isCreator: boolean };
  connection: Connection;
}

export function WaitingRoom({ waiting: { table, isCreator }, connection: { send, leave } }: Props): VNode {
  const { people, seats } = table;
  return (
    <main class="page start">
      <Panel title={isCreator ? "Your table" : "Waiting for game to start..."} note={showTerms(table)}>
        <ol class="people" aria-label="Players" aria-live="polite">
          {people.map(({ name, icon, isAway }) => (
            <li>
              <PlayerIcon icon={icon} /> <strong class="users-text">{name}</strong>
              {isAway && <span class="badge">away</span>}
            </li>
          ))}
          {times(seats - people.length, () => (
            <li class="muted">
              <PlayerIcon icon="computer" /> A computer opponent, unless somebody joins
            </li>
          ))}
        </ol>
        {isCreator && people.length < 2 && (
          <p class="muted">Others open this page, and choose "Join a game".</p>
        )}
        <div class="row">
          {isCreator && (
            <button class="main" disabled={people.length < 2} onClick={() => send({ type: "start" })}>
              Start Game
            </button>
          )}
          <button onClick={leave}>Leave</button>
        </div>
      </Panel>
    </main>
  );
}
