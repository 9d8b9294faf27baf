import { Redis } from "ioredis";
import { messageOf } from "../../../sandbox/host-error.js";
import { UsageError } from "../../base/usage-error.js";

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

/** A command line can be read by every user of a machine, so the password may come from the environment. */
const credentials = (): { password?: string } => ({
  password: process.env.CARDROOM_QUEUE_PASSWORD || undefined,
});

/** Finds a mistyped address or password at the start, when someone is there to read of it. */
export async function requireReachable(url: string): Promise<void> {
  const address = addressOf(url);
  const patience = { connectTimeout: FIRST_ANSWER_MS, commandTimeout: FIRST_ANSWER_MS };
  const redis = new Redis(url, {
    ...credentials(),
    ...patience,
    lazyConnect: true,
    retryStrategy: () => null,
  });
  let firstError: unknown;
  redis.on("error", (error) => (firstError ??= error));
  try {
    await redis.connect();
    await redis.ping();
    // A database that does not exist is only reported, and the connection then uses the first.
    if (firstError instanceof Error) throw firstError;
  } catch (error) {
    const cause = (firstError ?? error) as NodeJS.ErrnoException;
    throw new UsageError(`The queue at ${address} cannot be used: ${messageOf(cause) || (cause.code ?? "")}`);
  } finally {
    redis.disconnect();
  }
}

/** A connection that outlasts restarts of the server: commands wait until it is back. */
export function connect(url: string, notice: (text: string) => void): Redis {
  const address = addressOf(url);
  const redis = new Redis(url, {
    ...credentials(),
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  let isLost = false;
  redis.on("error", () => undefined);
  redis.on("reconnecting", () => {
    if (!isLost) notice(`The queue at ${address} does not answer. Waiting for it.`);
    isLost = true;
  });
  redis.on("ready", () => {
    if (isLost) notice(`The queue at ${address} is back.`);
    isLost = false;
  });
  return redis;
}
