import { once } from "node:events";
import { type AddressInfo, createConnection, createServer, type Server, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "../../../sandbox/host-error.js";
import { show } from "../../base/show.js";
import { UsageError } from "../../base/usage-error.js";
import { CONNECT_MS, MAX_CONNECTIONS } from "./limits.js";

export const DEFAULT_PORT = 45678;
export const LOOPBACK = "127.0.0.1";

export const MAX_PORT = 65535;
const RETRY_MS = 50;
/** A peer may send all that it has to say and close its half, and must still get its replies. */
const SOCKET_OPTIONS = { allowHalfOpen: true, noDelay: true };

export interface Address {
  host: string;
  port: number;
}

/** Reads `host:port`, with or without `tcp://`. An IPv6 address goes in square brackets. */
export function parseAddress(text: string): Address {
  const [, ipv6, name, port] = /^(?:tcp:\/\/)?(?:\[([\w:.%]+)\]|([\w.-]+)):(\d+)\/?$/i.exec(text) ?? [];
  const host = ipv6 ?? name;
  if (host !== undefined && Number(port) >= 1 && Number(port) <= MAX_PORT)
    return { host, port: Number(port) };
  throw new UsageError(
    `${show(text)} is not an address. It needs a host and a port from 1 to ${MAX_PORT}, as in ${LOOPBACK}:${DEFAULT_PORT}.`,
  );
}

export const showAddress = ({ host, port }: Address): string =>
  `${host.includes(":") ? `[${host}]` : host}:${port}`;

export const peerOf = ({ remoteAddress = "", remotePort = 0 }: Socket): string =>
  showAddress({ host: remoteAddress, port: remotePort });

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

/** Tries again while the connection is refused, until the time is up or `signal` aborts. */
export async function connect(
  address: Address,
  withinMs = CONNECT_MS,
  signal?: AbortSignal,
): Promise<Socket> {
  const deadline = AbortSignal.timeout(withinMs);
  let problem = `nothing answered within ${withinMs / 1000} s`;
  while (!deadline.aborted && !signal?.aborted) {
    const socket = createConnection({ ...address, ...SOCKET_OPTIONS });
    try {
      await once(socket, "connect", { signal: deadline });
      return socket;
    } catch (error) {
      socket.destroy();
      const code = codeOf(error);
      if (code === "ABORT_ERR") break;
      problem = code === "ECONNREFUSED" ? "nothing listens there" : messageOf(error) || String(code);
      if (code !== "ECONNREFUSED") break;
      await sleep(RETRY_MS);
    }
  }
  throw new UsageError(`There is no connection to ${showAddress(address)}: ${problem}.`);
}

/** Port 0 takes a free one, which the returned address names. */
export async function listen(
  wanted: Address,
  onConnection?: (socket: Socket) => void,
): Promise<{ server: Server; address: Address }> {
  const server = createServer(SOCKET_OPTIONS, onConnection);
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen(wanted), "listening");
  } catch (error) {
    const problem = codeOf(error) === "EADDRINUSE" ? "another program listens there" : messageOf(error);
    throw new UsageError(`Cardroom cannot listen on ${showAddress(wanted)}: ${problem}.`);
  }
  return { server, address: { host: wanted.host, port: (server.address() as AddressInfo).port } };
}

export const isRemoteName = (player: string): boolean => /^tcp:\/\//i.test(player);
