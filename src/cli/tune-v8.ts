import { setFlagsFromString } from "node:v8";

/**
 * For a process that does nothing but classify or train in bulk. Its heap is small and its pages' buffers are large, so
 * V8 would mark the whole heap every ten megabytes of input; and it compiles much code that gains little from deep
 * inlining. A library leaves such choices to its host.
 */
export function tuneForBulk(): void {
  setFlagsFromString("--no-incremental-marking");
  // Or the heap grows to four times what is alive, and a long run takes far more memory than a short one.
  setFlagsFromString("--heap-growing-percent=50");
  // Threads that share so little garbage mostly wait for each other.
  setFlagsFromString("--no-parallel-scavenge");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}

/** After `tuneForBulk`, for a process that stores its pages. They wait for their commit, and so reach the old heap. */
export function tuneForStoring(): void {
  setFlagsFromString("--heap-growing-percent=300");
  // Node 20 compiles each short-lived closure anew after every full collection, unless it must be hotter for that.
  if (process.versions.node.startsWith("20.")) setFlagsFromString("--interrupt-budget=500000");
}
