import { isIP } from "node:net";
import { Redis, type RedisOptions } from "ioredis";
import { messageOf } from "../../../sandbox/host-error.js";
import { UsageError } from "../../base/usage-error.js";
import { PREFIX } from "./messages.js";

const RECONNECT_MS = 500;
const FIRST_ANSWER_MS = 5000;

/** The server's address, without the password that its URL may hold. */
export function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (
    !parsed ||
    !["redis:", "rediss:"].includes(parsed.protocol) ||
    parsed.hostname === "" ||
    !/^\/?\d*$/.test(parsed.pathname)
  ) {
    throw new UsageError("--queue must be a URL such as redis://127.0.0.1:6379, or rediss://… for TLS.");
  }
  return `${parsed.hostname}:${parsed.port || 6379}`;
}

function newClient(url: string, options: RedisOptions): Redis {
  const target = new URL(url);
  // Every user of a machine can read a command line, so the password may come from the environment.
  target.password ||= encodeURIComponent(process.env.CARDROOM_QUEUE_PASSWORD ?? "");
  // Hosted servers share an address, and are told apart by the name in the TLS handshake (SNI).
  const isNamed = target.protocol === "rediss:" && isIP(target.hostname.replace(/^\[|\]$/g, "")) === 0;
  return new Redis(target.href, { ...options, ...(isNamed && { tls: { servername: target.hostname } }) });
}

/** Finds a wrong address, password or kind of server at the start, when someone is there to read of it. */
export async function requireUsable(url: string): Promise<void> {
  const address = addressOf(url);
  const patience = { connectTimeout: FIRST_ANSWER_MS, commandTimeout: FIRST_ANSWER_MS };
  const redis = newClient(url, {
    ...patience,
    lazyConnect: true,
    enableReadyCheck: false,
    retryStrategy: () => null,
  });
  let firstError: unknown;
  redis.on("error", (error) => (firstError ??= error));
  try {
    await redis.connect();
    if (/^cluster_enabled:1/m.test(await redis.info()))
      throw new Error("it runs in cluster mode. Use a single server, since the queue holds little");
    await redis
      .eval("return redis.call('SET', KEYS[1], '', 'PX', 1)", 1, `${PREFIX}:probe`)
      .catch((error: unknown) => {
        throw new Error(
          `it must let this user run scripts that write the keys ${PREFIX}:*, but says: ${messageOf(error)}`,
        );
      });
    // A database that does not exist is only reported, and the connection then uses the first.
    if (firstError instanceof Error) throw firstError;
  } catch (error) {
    const cause = (firstError ?? error) as NodeJS.ErrnoException;
    throw new UsageError(`The queue at ${address} cannot be used: ${messageOf(cause) || (cause.code ?? "")}`);
  } finally {
    redis.disconnect();
  }
}

export const silenceOf = (url: string): string =>
  `The queue at ${addressOf(url)} does not answer. Waiting for it.`;

/** A connection that outlasts restarts of the server: commands wait until it is back. */
export function connect(url: string, status: { lost(text: string): void; back(text: string): void }): Redis {
  const address = addressOf(url);
  const redis = newClient(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  let isLost = false;
  redis.on("error", () => undefined);
  redis.on("reconnecting", () => {
    if (!isLost) status.lost(silenceOf(url));
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) status.back(`The queue at ${address} is back.`);
    isLost = false;
  });
  return redis;
}

/** What the server said, if it refused a command. A lost connection is reported by `connect`. */
export function refusalOf(error: unknown): string | undefined {
  return error instanceof Error && error.name === "ReplyError"
    ? `Redis refuses a command: ${error.message}`
    : undefined;
}
