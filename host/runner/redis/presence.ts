import type { Redis } from "ioredis";
import { PREFIX, RELEASE } from "./messages.js";

/** How often to renew a heartbeat. */
export const HEARTBEAT_MS = 1000;
const LIFETIME_MS = 10_000;

type Role = "run" | "worker";

export interface Heartbeat {
  id: string;
  release: string;
}

/** Who is there. A heartbeat lapses by Redis's own clock unless it is renewed, so the machines' clocks may differ. */
export class Presence {
  constructor(private readonly redis: Redis) {}

  async renew(role: Role, id: string): Promise<void> {
    await Promise.all([
      this.redis.set(keyOf(role, id), RELEASE, "PX", LIFETIME_MS),
      this.redis.sadd(keyOf(role), id),
    ]);
  }

  async withdraw(role: Role, id: string): Promise<void> {
    await Promise.all([this.redis.del(keyOf(role, id)), this.redis.srem(keyOf(role), id)]);
  }

  async has(role: Role, id: string): Promise<boolean> {
    return (await this.redis.exists(keyOf(role, id))) === 1;
  }

  async read(role: Role): Promise<Heartbeat[]> {
    const heartbeats: Heartbeat[] = [];
    for (const id of await this.redis.smembers(keyOf(role))) {
      const release = await this.redis.get(keyOf(role, id));
      if (release === null) await this.redis.srem(keyOf(role), id);
      else heartbeats.push({ id, release });
    }
    return heartbeats;
  }
}

const keyOf = (role: Role, id?: string): string =>
  id === undefined ? `${PREFIX}:${role}s` : `${PREFIX}:${role}:${id}`;
