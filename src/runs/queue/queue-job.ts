import type { Redis } from "ioredis";
import { QUEUE_LIMITS } from "../limits.js";
import { END_OF_PART, KEYS } from "./queue-protocol.js";

/** Does the work of one run on a worker. */
export interface RunHandler<Call, Part, Output> {
  call(call: Call): Promise<Output>;
  /** The part's outputs after the first `skip`, the same on every worker. */
  part(part: Part, skip: number): AsyncIterable<Output>;
  /** Lets the calls in flight end; the others reject. */
  stop(): Promise<void>;
}

const ANSWER = `redis.call("RPUSH", KEYS[1], ARGV[1])
redis.call("SADD", KEYS[2], ARGV[2])
redis.call("EXPIRE", KEYS[1], ARGV[3])
redis.call("EXPIRE", KEYS[2], ARGV[3])`;

/** Appends the outputs that the list lacks, given where they begin. Answers 0 if it has been read and deleted. */
const APPEND = `local start, length = tonumber(ARGV[1]), redis.call("LLEN", KEYS[1])
if length < start then return 0 end
for at = 3 + length - start, #ARGV do redis.call("RPUSH", KEYS[1], ARGV[at]) end
redis.call("EXPIRE", KEYS[1], ARGV[2])
return 1`;

/** Answers each call as it finishes, so that a slow one holds up no other and a second try repeats none. */
export async function answerCalls<Call>(
  redis: Redis,
  job: { id: string; run: string; calls: [number, Call][] },
  work: (call: Call) => Promise<unknown>,
  onSettled: () => void,
): Promise<void> {
  const keys = [KEYS.answers(job.run), KEYS.answered(job.id)] as const;
  const answered = new Set(await redis.smembers(keys[1]));
  const answer = async ([index, call]: [number, Call]): Promise<void> => {
    if (answered.has(String(index))) return;
    await redis.eval(ANSWER, 2, ...keys, JSON.stringify([index, await work(call)]), index, QUEUE_LIMITS.keepSeconds);
  };
  const outcomes = await Promise.allSettled(job.calls.map((call) => answer(call).finally(onSettled)));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
}

/** Carries a part on from where any earlier try left it. Two workers may do so at once without a row standing twice. */
export async function answerPart(
  redis: Redis,
  key: string,
  work: (skip: number) => AsyncIterable<unknown>,
  stop: AbortSignal,
): Promise<void> {
  let start = await redis.llen(key);
  if (start > 0 && (await redis.lindex(key, start - 1)) === END_OF_PART) return;
  const append = async (outputs: string[]): Promise<boolean> => {
    const wanted = await redis.eval(APPEND, 1, key, start, QUEUE_LIMITS.keepSeconds, ...outputs);
    start += outputs.length;
    return wanted === 1;
  };
  const outputs: string[] = [];
  for await (const output of work(start)) {
    stop.throwIfAborted();
    outputs.push(JSON.stringify(output));
    if (outputs.length >= QUEUE_LIMITS.chunk && !(await append(outputs.splice(0)))) return;
  }
  await append([...outputs, END_OF_PART]);
}
