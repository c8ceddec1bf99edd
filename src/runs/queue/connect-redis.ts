import type { Redis } from "ioredis";
import { explainMissing, messageOf, UsageError, WebtaxonError } from "../../core/errors.js";
import { importInstalled } from "../../import-installed.js";
import { QUEUE_LIMITS } from "../limits.js";

export interface QueueConnection {
  bullmq: typeof import("bullmq");
  redis: Redis;
  /** The address without its credentials, for messages. */
  name: string;
}

/** Loads the optional queue libraries and connects. Once connected, the client reconnects for as long as it takes. */
export async function connectRedis(address: string): Promise<QueueConnection> {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.hostname || !["redis:", "rediss:"].includes(url.protocol)) {
    // The address is not repeated: it may hold a password.
    throw new UsageError("invalid-queue", "The queue's address is not a Redis URL.", {
      remedy: "Write it as redis://[:password@]host:6379, or with rediss:// for TLS.",
    });
  }
  const [bullmq, ioredis] = await Promise.all([
    importInstalled<typeof import("bullmq")>("bullmq"),
    importInstalled<typeof import("ioredis")>("ioredis"),
  ]).catch(explainMissing("A queue", "bullmq", "ioredis"));
  const name = `${url.protocol}//${url.host}`;
  const redis = new ioredis.Redis(address, { lazyConnect: true, maxRetriesPerRequest: null });
  let firstError: unknown;
  redis.on("error", (error) => {
    firstError ??= error;
  });
  const giveUp = setTimeout(() => redis.disconnect(), QUEUE_LIMITS.connectMs);
  try {
    await redis.connect();
    // A database number that does not exist is only reported as an event.
    if (firstError) throw firstError;
  } catch (error) {
    redis.disconnect();
    throw new WebtaxonError("queue-unreachable", `Cannot use Redis at ${name} (${messageOf(firstError ?? error)}).`, {
      value: name,
      remedy: "Check that it runs, and the address and password given to --queue.",
    });
  } finally {
    clearTimeout(giveUp);
  }
  return { bullmq, redis, name };
}
