import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Menu } from "../../service/tables/messages.js";
import { useApi } from "../service/api.js";
import { Problem } from "../service/controls.js";
import { hasSeat, useConnection } from "./connection.js";
import { Dialog } from "./dialog.js";
import { Help } from "./help.js";
import { Results } from "./results.js";
import { StartScreen } from "./start-screen.js";
import { NO_TABLE } from "./state.js";
import { Clock, TableScreen } from "./table-screen.js";
import { WaitingRoom } from "./waiting-room.js";

export function App(): VNode | null {
  const { data: menu, error } = useApi<Menu>("tables", { once: true });
  if (menu) return <Room menu={{ ...menu, games: menu.games.toSorted(ownFirst) }} />;
  if (!error) return null;
  return (
    <main class="stack page">
      <h1>Live tables</h1>
      <Problem>{error.status === 401 ? "This server lets no guests play." : error.message}</Problem>
      <a href=".">Sign in with your team's link</a>
    </main>
  );
}

type Offered = Menu["games"][number];

const ownFirst = (a: Offered, b: Offered): number =>
  Number(a.isBuiltIn) - Number(b.isBuiltIn) || a.title.localeCompare(b.title);

function Room({ menu }: { menu: Menu }): VNode {
  const connection = useConnection();
  const { state, change, leave } = connection;
  const { table, waiting, prompt } = state;
  const [dialog, setDialog] = useState<"help" | "leave">();
  const [chosenGame, setChosenGame] = useState(menu.own?.game ?? menu.games[0]?.name ?? "");
  const game = menu.games.find(({ name }) => name === (table?.game ?? waiting?.table.game ?? chosenGame));
  const close = (): void => setDialog(undefined);
  useEffect(close, [table === undefined]);

  return (
    <>
      <header class="bar">
        <h1>{table ? game?.title : "Live tables"}</h1>
        {prompt?.question && <Clock key={prompt.deadline} deadline={prompt.deadline} />}
        {state.awaitsOthers && (
          <span class="badge" role="status">
            Waiting for all
          </span>
        )}
        {!table && !waiting && <a href=".">Course</a>}
        <button onClick={() => setDialog("help")}>Help</button>
        {table && !state.results && <button onClick={() => setDialog("leave")}>Leave</button>}
      </header>
      {!state.isConnected && (
        <p class="notice banner" role="status">
          {`Connecting to server... ${state.closeReason ?? ""}`}
        </p>
      )}
      {table && game ? (
        <TableScreen connection={connection} table={table} game={game} onLeave={() => setDialog("leave")} />
      ) : waiting ? (
        <WaitingRoom waiting={waiting} connection={connection} />
      ) : (
        !hasSeat() && (
          <StartScreen connection={connection} menu={menu} game={chosenGame} onGame={setChosenGame} />
        )
      )}

      {state.results && (
        <Results results={state.results} seat={table?.seat} onClose={() => change(NO_TABLE)} />
      )}
      {dialog === "help" && game && <Help game={game} onClose={close} />}
      {dialog === "leave" && table && (
        <Dialog title="Leave the game?" onCancel={close}>
          <p>You cannot come back. If other people are playing, a computer opponent takes your seat.</p>
          <div class="row">
            <button class="main" onClick={() => (close(), leave())}>
              Yes
            </button>
            <button autofocus onClick={close}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
      {state.error !== undefined && (
        <Dialog title="Sorry" onCancel={() => change({ error: undefined })}>
          <Problem>{state.error}</Problem>
          <div class="row">
            <button class="main" autofocus onClick={() => change({ error: undefined })}>
              OK
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
