import { availableParallelism, totalmem } from "node:os";
import { PIPELINE_LIMITS } from "../../pipeline/limits.js";
import type { SourceFile } from "../../sources/source.js";
import { FILE_THREAD_LIMITS } from "../limits.js";

/** One for each core, as far as the memory of the machine or of its container goes. */
export function defaultFileThreads(): number {
  const { defaultThreads, memoryPerThread } = FILE_THREAD_LIMITS;
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.min(availableParallelism(), defaultThreads, Math.floor(memory / memoryPerThread));
}

/** Whether threads that each take the next file will finish sooner than threads that one reader feeds. */
export function suitsFileThreads(files: readonly SourceFile[], threads: number, isAskedFor: boolean): boolean {
  if (threads < 2 || files.length < 2) return false;
  const loads = new Array<number>(threads).fill(0);
  for (const { size } of files) loads[loads.indexOf(Math.min(...loads))]! += size;
  const total = loads.reduce((sum, load) => sum + load);
  if (!isAskedFor && total < PIPELINE_LIMITS.threadsAfterBytes) return false;
  const { fedThreads, fedShare } = FILE_THREAD_LIMITS;
  return total / Math.max(...loads) >= fedShare * Math.min(threads, fedThreads);
}
