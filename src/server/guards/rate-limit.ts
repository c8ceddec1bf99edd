import rateLimit, { normalizeIP } from "@fastify/rate-limit";
import type { FastifyRequest } from "fastify";
import { tooMany } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";
import type { App } from "../services.js";

/** No route is limited by itself: only visitors are, and only once their request has passed other checks. */
export async function allowRateLimits(app: App): Promise<void> {
  await app.register(rateLimit, { global: false });
}

/** Gives a check that throws a 429 once a visitor has done a thing `count` times in a period. An IPv6 /64 is one visitor. */
export function visitorLimit(
  app: App,
  what: string,
  { count, perMs }: { count: number; perMs: number },
): (request: FastifyRequest) => Promise<void> {
  // A client that has hung up has no address any more.
  const keyGenerator = ({ ip = "" }: FastifyRequest): string => normalizeIP(ip);
  const options = { max: count, timeWindow: perMs, cache: SERVER_LIMITS.visitorsTracked, keyGenerator };
  const take = app.createRateLimit(options);
  return async (request) => {
    const turn = await take(request);
    if (turn.isAllowed || !turn.isExceeded) return;
    const minutes = Math.ceil(turn.ttl / 60_000);
    const wait = minutes > 1 ? `${minutes} minutes` : "a minute";
    throw tooMany("rate-limited", `Too many ${what} came from your address. Try again in ${wait}.`, turn.ttl);
  };
}
