import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Redis } from "ioredis";
import type { HostLease, HostLimiter } from "../../net/host-limiter.js";
import { QUEUE_LIMITS } from "../limits.js";
import { announce, LUA_NOW } from "./presence.js";
import { KEYS } from "./queue-protocol.js";

const GRANTED = 0;

/** Answers 0 with a lease, the milliseconds that the host still rests, or -1 while all its leases are out. */
const ACQUIRE = `${LUA_NOW}
local id, perHost, gap, life = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3]), tonumber(ARGV[4])
local rest = redis.call("PTTL", KEYS[2])
if rest > 0 then return rest end
redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, now)
if redis.call("ZCARD", KEYS[1]) >= perHost then return -1 end
redis.call("ZADD", KEYS[1], now + life, id)
if redis.call("PTTL", KEYS[1]) < life then redis.call("PEXPIRE", KEYS[1], life) end
if gap > 0 then redis.call("SET", KEYS[2], 1, "PX", gap) end
return 0`;

const RELEASE = `redis.call("ZREM", KEYS[1], ARGV[1])
local rest = tonumber(ARGV[2])
if rest > 0 and rest > redis.call("PTTL", KEYS[2]) then redis.call("SET", KEYS[2], 1, "PX", rest) end`;

/** Limits requests to a host over all the machines that share a Redis. A dead machine's leases end after `leaseMs`. */
export class RedisHostLimiter implements HostLimiter {
  readonly #redis: Redis;
  readonly #perHost: number;
  readonly #leaseMs: number;
  /** The last in line for each host. Only the first asks Redis, however many wait. */
  readonly #lines = new Map<string, Promise<unknown>>();
  readonly #closed = new AbortController();

  constructor(redis: Redis, perHost: number, leaseMs: number) {
    this.#redis = redis;
    this.#perHost = perHost;
    this.#leaseMs = leaseMs;
  }

  acquire(host: string, gapMs: number, signal?: AbortSignal): Promise<HostLease> {
    const ask = (): Promise<HostLease> => this.#ask(host, Math.ceil(gapMs), signal);
    const lease = (this.#lines.get(host) ?? Promise.resolve()).then(ask, ask);
    const leaveLine = (): void => {
      if (this.#lines.get(host) === lease) this.#lines.delete(host);
    };
    this.#lines.set(host, lease);
    lease.then(leaveLine, leaveLine);
    return lease;
  }

  /** Those that wait reject. */
  close(): void {
    this.#closed.abort();
  }

  async #ask(host: string, gapMs: number, signal: AbortSignal | undefined): Promise<HostLease> {
    const id = randomUUID();
    const keys = [KEYS.hostLeases(host), KEYS.hostRest(host)] as const;
    for (let pause = 2; ; pause = Math.min(pause * 2, QUEUE_LIMITS.pollMs)) {
      signal?.throwIfAborted();
      this.#closed.signal.throwIfAborted();
      const answer = (await this.#redis.eval(ACQUIRE, 2, ...keys, id, this.#perHost, gapMs, this.#leaseMs)) as number;
      if (answer === GRANTED) break;
      await sleep(answer > 0 ? Math.min(answer, QUEUE_LIMITS.heartbeatMs) : pause);
    }
    // Should a renewal or the release not reach Redis, the lease runs out by itself.
    const renew = (): void => void announce(this.#redis, keys[0], id, this.#leaseMs).catch(() => {});
    const renewal = setInterval(renew, this.#leaseMs / 3).unref();
    return {
      release: (restMs): void => {
        clearInterval(renewal);
        this.#redis.eval(RELEASE, 2, ...keys, id, Math.ceil(restMs)).catch(() => {});
      },
    };
  }
}
