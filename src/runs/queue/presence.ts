import type { Redis } from "ioredis";

/** Lua for the time in milliseconds by Redis's clock, since the machines' own clocks may differ. */
export const LUA_NOW = `local time = redis.call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)`;

const ANNOUNCE = `${LUA_NOW}
redis.call("ZADD", KEYS[1], now + ARGV[2], ARGV[1])
if redis.call("PTTL", KEYS[1]) < tonumber(ARGV[2]) then redis.call("PEXPIRE", KEYS[1], ARGV[2]) end`;

const LIST = `${LUA_NOW}
redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, now)
return redis.call("ZRANGE", KEYS[1], 0, -1)`;

/** Lists `member` under `key` for a time, so that one that is killed drops out by itself. */
export async function announce(redis: Redis, key: string, member: string, forMs: number): Promise<void> {
  await redis.eval(ANNOUNCE, 1, key, member, forMs);
}

export function present(redis: Redis, key: string): Promise<string[]> {
  return redis.eval(LIST, 1, key) as Promise<string[]>;
}
