import { useEffect, useLayoutEffect, useReducer, useState } from "preact/hooks";
import type { ClientMessage, FoundSeat, ServerMessage } from "../../service/tables/messages.js";
import {
  browsersKeys,
  forgetSeat,
  releaseSeat,
  rememberEnding,
  rememberSeat,
  tabsEnding,
  tabsKey,
} from "./memory.js";
import { spendClick } from "./repeats.js";
import { LobbySocket } from "./socket.js";
import { type Change, changed, NO_TABLE, type State } from "./state.js";

export interface Connection {
  state: State;
  /** It arrives even if the connection is lost meanwhile. */
  send: (message: ClientMessage) => void;
  change: (changes: Partial<State>) => void;
  /** Takes a seat of this browser's into this tab. */
  resume: (key: string) => void;
  leave: () => void;
}

/** A socket is signed in as its page was when it opened, so another `team` gets another socket. */
export function useConnection(team: string | undefined): Connection {
  const [state, dispatch] = useReducer(changed, undefined, (): State => ({
    isConnected: false,
    ending: tabsEnding(),
  }));
  const [{ socket, ...actions }] = useState(() => connect(dispatch));
  useEffect(() => {
    socket.open();
    return () => (socket.close(), actions.change({ isConnected: false, prompt: undefined }));
  }, [team]);
  useLayoutEffect(() => rememberEnding(state.ending), [state.ending]);
  return { state, ...actions };
}

function connect(dispatch: (change: Change) => void): Omit<Connection, "state"> & { socket: LobbySocket } {
  const change = (changes: Partial<State>): void => dispatch({ type: "local", changes });
  /** Only a page that has just been opened looks for a seat, or it could take one from a tab that is reconnecting. */
  let sought = tabsKey() === undefined && !tabsEnding() ? browsersKeys() : [];
  /** Until a return to the seat is confirmed. What is sent again meanwhile may have arrived the first time. */
  let isReturning = false;

  const socket = new LobbySocket({
    greeting() {
      const key = tabsKey();
      isReturning = key !== undefined;
      if (key !== undefined) return [{ type: "resume", key }];
      return sought.length > 0 ? [{ type: "find", keys: sought }] : [];
    },
    onMessage: hear,
    onConfirmed() {
      isReturning = false;
      change({ isConnected: true });
    },
    onLost: (closeReason) => change({ isConnected: false, closeReason, prompt: undefined, clocks: [] }),
  });

  function hear(message: ServerMessage): void {
    if (message.type === "error" && message.code === "stale" && isReturning) return;
    if (message.type === "seated") rememberSeat(message.key);
    if (message.type === "unseated") releaseSeat();
    if (message.type === "over") forgetSeat();
    if (message.type === "found") takeFound(message.seats);
    dispatch(message);
  }

  function takeFound(seats: readonly FoundSeat[]): void {
    for (const key of sought) if (!seats.some((seat) => seat.key === key)) forgetSeat(key);
    sought = [];
    const vacant = seats.find(({ openAs }) => !openAs);
    if (vacant) resume(vacant.key);
  }

  function send(message: ClientMessage): void {
    spendClick();
    // An answer names its prompt. Anything else that is asked for twice at once is one wish.
    if (message.type === "answer" || !socket.isSending(message.type)) socket.send(message);
  }

  function resume(key: string): void {
    rememberSeat(key);
    send({ type: "resume", key });
    change({ seatsElsewhere: [] });
  }

  function leave(): void {
    const key = tabsKey();
    socket.withdraw("answer", "start", "resume");
    if (key !== undefined) socket.send({ type: "leave", key });
    forgetSeat();
    change(NO_TABLE);
  }

  return { socket, send, change, resume, leave };
}
