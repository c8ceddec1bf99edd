import ipaddr from "ipaddr.js";
import { LRUCache } from "lru-cache";
import { tooMany } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";

/** Lets each visitor do a thing `count` times in a period that begins with their first time. */
export class RateLimit {
  readonly #periods = new LRUCache<string, { used: number; end: number }>({ max: SERVER_LIMITS.visitorsTracked });

  constructor(
    private readonly what: string,
    private readonly rate: { count: number; perMs: number },
  ) {}

  /** Throws a 429 past the rate. */
  take(ip: string | undefined): void {
    const visitor = visitorOf(ip ?? "");
    let period = this.#periods.get(visitor);
    if (!period || period.end <= Date.now()) {
      period = { used: 0, end: Date.now() + this.rate.perMs };
      this.#periods.set(visitor, period);
    }
    if (++period.used <= this.rate.count) return;
    const waitMs = period.end - Date.now();
    const minutes = Math.ceil(waitMs / 60_000);
    const wait = minutes > 1 ? `${minutes} minutes` : "a minute";
    throw tooMany("rate-limited", `Too many ${this.what} came from your address. Try again in ${wait}.`, waitMs);
  }
}

/** One subscriber has a whole IPv6 /64. */
function visitorOf(ip: string): string {
  if (!ipaddr.isValid(ip)) return "unknown";
  const address = ipaddr.process(ip);
  return address.toByteArray().slice(0, 8).join(".");
}
