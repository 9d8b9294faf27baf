import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Menu } from "../../service/tables/messages.js";
import { useApi } from "../service/api.js";
import { Problem } from "../service/controls.js";
import { Clock } from "./clock.js";
import { useConnection } from "./connection.js";
import { Dialog } from "./dialog.js";
import { Help } from "./help.js";
import { tabsKey } from "./memory.js";
import { Results } from "./results.js";
import { StartScreen } from "./start-screen.js";
import { NO_TABLE } from "./state.js";
import { TableScreen } from "./table-screen.js";
import { WaitingRoom } from "./waiting-room.js";

export function App(): VNode | null {
  // Kept fresh, since another tab may sign in or out.
  const { data: menu, error } = useApi<Menu>("tables");
  if (menu && error?.status !== 401) return <Room menu={{ ...menu, games: menu.games.toSorted(ownFirst) }} />;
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

/** A click leaves the focus at the table, to which it returns when the dialog closes. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

function Room({ menu }: { menu: Menu }): VNode {
  const connection = useConnection(menu.own?.team);
  const { state, change, leave } = connection;
  const { table, waiting, ending } = state;
  const [dialog, setDialog] = useState<"help" | "leave">();
  const [chosenGame, setChosenGame] = useState(menu.own?.game ?? menu.games[0]?.name ?? "");
  const [gameToJoin, setGameToJoin] = useState<string>();
  const subject = table?.game ?? waiting?.table.game ?? gameToJoin ?? chosenGame;
  const game = menu.games.find(({ name }) => name === subject);
  const close = (): void => setDialog(undefined);
  useEffect(close, [table === undefined, ending === undefined]);

  return (
    <>
      <header class="bar">
        <h1>{table ? game?.title : "Live tables"}</h1>
        {table && !ending && state.isConnected && <Clock state={state} table={table} />}
        {!table && !waiting && <a href=".">Course</a>}
        <button onMouseDown={keepFocus} onClick={() => setDialog("help")}>
          Help
        </button>
        {table && !ending && (
          <button onMouseDown={keepFocus} onClick={() => setDialog("leave")}>
            Leave
          </button>
        )}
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
        tabsKey() === undefined && (
          <StartScreen
            connection={connection}
            menu={menu}
            game={chosenGame}
            onGame={setChosenGame}
            onGameToJoin={setGameToJoin}
          />
        )
      )}

      {ending && <Results ending={ending} onClose={() => change(NO_TABLE)} />}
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
