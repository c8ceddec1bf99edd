import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { connectRedis } from "../../src/runs/queue/connect-redis.js";
import { RedisHostLimiter } from "../../src/runs/queue/redis-host-limiter.js";
import { redisProgram, startRedis } from "../support/redis-server.js";

async function machine(url: string, perHost: number, leaseMs = 30_000) {
  const { redis } = await connectRedis(url);
  onTestFinished(() => redis.disconnect());
  return { redis, limiter: new RedisHostLimiter(redis, perHost, leaseMs) };
}

describe.skipIf(!redisProgram)("RedisHostLimiter", () => {
  test("machines share a host's leases, and other hosts are free", async () => {
    const { url } = await startRedis();
    const [one, two] = [await machine(url, 2), await machine(url, 2)];
    const held = [await one.limiter.acquire("a", 0), await two.limiter.acquire("a", 0)];
    const third = two.limiter.acquire("a", 0);
    await two.limiter.acquire("b", 0);
    expect(await Promise.race([third, sleep(150, "waiting")])).toBe("waiting");
    held[0].release(0);
    await expect(third).resolves.toHaveProperty("release");
  });

  test.each([
    ["the gap between requests", 300, 0],
    ["a rest that the server asked for", 0, 300],
  ])("%s holds for other machines too", async (_, gapMs, restMs) => {
    const { url } = await startRedis();
    const [one, two] = [await machine(url, 1), await machine(url, 1)];
    const started = performance.now();
    (await one.limiter.acquire("a", gapMs)).release(restMs);
    await two.limiter.acquire("a", 0);
    expect(performance.now() - started).toBeGreaterThan(290);
  });

  test("the lease of a machine that has died runs out", async () => {
    const { url } = await startRedis();
    const [dead, alive] = [await machine(url, 1, 200), await machine(url, 1)];
    await dead.limiter.acquire("a", 0);
    dead.redis.disconnect();
    await expect(alive.limiter.acquire("a", 0)).resolves.toHaveProperty("release");
  });

  test("a wait ends with its signal", async () => {
    const { limiter } = await machine((await startRedis()).url, 1);
    await limiter.acquire("a", 0);
    await expect(limiter.acquire("a", 0, AbortSignal.timeout(20))).rejects.toMatchObject({ name: "TimeoutError" });
  });
});
