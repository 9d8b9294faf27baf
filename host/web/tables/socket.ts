import type { ClientMessage, ServerMessage } from "../../service/tables/messages.js";

const HEARTBEAT_MS = 3000;
/** Each doubles with every failure in a row: the pause before a new try, and the wait for the server's reply. */
const RETRY_MS = { first: 250, most: 5000 };
const PATIENCE_MS = { first: 3000, most: 20_000 };

interface Listener {
  /** What a new connection must say before all else. */
  greeting(): ClientMessage[];
  onMessage(message: ServerMessage): void;
  /** The server has dealt with all that was sent. */
  onConfirmed(): void;
  onLost(reason: string): void;
}

/**
 * The WebSocket to the lobby. A network can die without closing it, so a message counts as delivered only when a later
 * `ping` is answered. Without that answer a new socket is opened, and the message is sent again.
 */
export class LobbySocket {
  /** Oldest first. */
  private unconfirmed: ClientMessage[] = [];
  /** For each `ping` under way, what its answer confirms. */
  private pings: ClientMessage[][] = [];
  private socket: WebSocket | undefined;
  private failures = 0;
  /** For the next thing to do: to connect, to ping, or to give the connection up. */
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly listener: Listener) {}

  isSending(type: ClientMessage["type"]): boolean {
    return this.unconfirmed.some((message) => message.type === type);
  }

  send(message: ClientMessage): void {
    this.unconfirmed.push(message);
    if (this.socket?.readyState === WebSocket.OPEN) this.transmit([message]);
  }

  /** These will not be sent again. */
  withdraw(...types: ClientMessage["type"][]): void {
    this.unconfirmed = this.unconfirmed.filter(({ type }) => !types.includes(type));
  }

  open(): void {
    const socket = new WebSocket(new URL("api/tables/socket", location.href).href.replace(/^http/, "ws"));
    this.socket = socket;
    this.awaitReply();
    socket.onopen = () => this.transmit([...this.listener.greeting(), ...this.unconfirmed]);
    socket.onmessage = ({ data }: MessageEvent<string>) => this.hear(JSON.parse(data) as ServerMessage);
    socket.onclose = ({ reason }) => this.lose(reason);
  }

  close(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
    this.pings = [];
  }

  private transmit(messages: readonly ClientMessage[]): void {
    for (const message of [...messages, { type: "ping" }]) this.socket?.send(JSON.stringify(message));
    if (this.pings.push([...this.unconfirmed]) === 1) this.awaitReply();
  }

  private hear(message: ServerMessage): void {
    if (message.type !== "pong") return this.listener.onMessage(message);
    const confirmed = this.pings.shift() ?? [];
    this.unconfirmed = this.unconfirmed.filter((sent) => !confirmed.includes(sent));
    this.failures = 0;
    if (this.pings.length > 0) return this.awaitReply();
    this.after(HEARTBEAT_MS, () => this.transmit([]));
    this.listener.onConfirmed();
  }

  private awaitReply(): void {
    this.after(this.backedOff(PATIENCE_MS), () => this.lose(""));
  }

  private lose(reason: string): void {
    this.close();
    this.after(this.backedOff(RETRY_MS), () => this.open());
    this.failures++;
    this.listener.onLost(reason);
  }

  private backedOff({ first, most }: typeof RETRY_MS): number {
    return Math.min(first * 2 ** this.failures, most);
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
