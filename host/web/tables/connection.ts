import { useEffect, useReducer, useRef } from "preact/hooks";
import type { ClientMessage, ServerMessage } from "../../service/tables/messages.js";
import { changed, NO_TABLE, type State } from "./state.js";

/** In the tab's own storage, so that a reload returns to the seat and another tab is another person. */
const SEAT_KEY = "cardroom-seat";
const RETRY_MS = { first: 250, most: 5000 };

export interface Connection {
  state: State;
  send: (message: ClientMessage) => void;
  change: (changes: Partial<State>) => void;
  leave: () => void;
}

export const hasSeat = (): boolean => sessionStorage.getItem(SEAT_KEY) !== null;

/** The socket to the lobby, opened again whenever it is lost. */
export function useConnection(): Connection {
  const [state, dispatch] = useReducer(changed, { isConnected: false });
  const current = useRef<WebSocket>(null);
  const change = (changes: Partial<State>): void => dispatch({ type: "local", changes });
  function send(message: ClientMessage): void {
    if (current.current?.readyState === WebSocket.OPEN) current.current.send(JSON.stringify(message));
  }
  /** Without a connection too. The server then frees the seat as it does for anyone who stays away. */
  function leave(): void {
    if (state.isConnected) return send({ type: "leave" });
    sessionStorage.removeItem(SEAT_KEY);
    change(NO_TABLE);
  }

  useEffect(() => {
    let retryMs = RETRY_MS.first;
    function open(): void {
      const socket = (current.current = new WebSocket(
        new URL("api/tables/socket", location.href).href.replace(/^http/, "ws"),
      ));
      socket.onopen = () => {
        const key = sessionStorage.getItem(SEAT_KEY);
        if (key !== null) send({ type: "resume", key });
      };
      socket.onmessage = ({ data }: MessageEvent<string>) => {
        const message = JSON.parse(data) as ServerMessage;
        if (message.type === "seated") sessionStorage.setItem(SEAT_KEY, message.key);
        if (message.type === "unseated" || message.type === "over") sessionStorage.removeItem(SEAT_KEY);
        retryMs = RETRY_MS.first;
        change({ isConnected: true });
        dispatch(message);
      };
      socket.onclose = ({ reason }) => {
        change({ isConnected: false, closeReason: reason, prompt: undefined });
        setTimeout(open, retryMs);
        retryMs = Math.min(2 * retryMs, RETRY_MS.most);
      };
    }
    open();
  }, []);
  return { state, send, change, leave };
}
