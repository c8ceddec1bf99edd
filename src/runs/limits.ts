const MEGABYTE = 1024 * 1024;

/** What the output of a run may hold in memory and on disk, whatever the size of its input. */
export const OUTPUT_LIMITS = {
  /** Output is written when this much has gathered, or after `flushMs`. */
  flushBytes: 64 * 1024,
  flushMs: 100,
  /** Text is compressed in pieces of this size. */
  packedBytes: MEGABYTE,
  /** A Parquet row group ends at whichever comes first. */
  groupBytes: 16 * MEGABYTE,
  groupRows: 50_000,
  /** Disk space that the journal claims ahead, so that rows in flight can be recorded once the disk is full. */
  journalReserveBytes: MEGABYTE / 2,
  /** The journal is rewritten without its dead entries when they take this much. */
  journalWasteBytes: 8 * MEGABYTE,
} as const;

/** Excel's, and the size that a ZIP file of the plain kind can state. The header is one of the rows. */
export const SHEET_LIMITS = { rows: 1_048_576, columns: 16_384, cellLength: 32_767, bytes: 4e9 } as const;

/** For threads that each read a whole file. */
export const FILE_THREAD_LIMITS = {
  defaultThreads: 16,
  /** By default no more start than leave each this much, about twice what it takes. */
  memoryPerThread: 512 * MEGABYTE,
  /** Threads that one reader can keep busy, and the share of a core that each then puts to use. */
  fedThreads: 4,
  fedShare: 0.85,
  /** In a smaller young heap a whole batch of pages would be moved to the old one. */
  youngHeapMb: 48,
  /** Files begun for each thread, so that one that ends early finds another. */
  filesPerThread: 2,
  /** Results go to the main thread in parcels, a few of which may be under way. */
  parcelRows: 256,
  parcelBytes: MEGABYTE,
  openParcels: 4,
  /** The results of a file that waits for its turn are kept in memory up to this size. */
  heldBytes: MEGABYTE,
} as const;

export const QUEUE_LIMITS = {
  connectMs: 10_000,
  jobCalls: 100,
  jobBytes: MEGABYTE,
  /** Calls sent and not yet answered, over all workers, and their size. */
  openCalls: 20_000,
  openBytes: 64 * MEGABYTE,
  /** A worker takes no further job while it has this many calls open, or `PIPELINE_LIMITS.heldBytes`. */
  workerCalls: 1024,
  /** Outputs read from Redis or written to it in one go. */
  chunk: 500,
  pollMs: 50,
  heartbeatMs: 1000,
  /** A run that has not been heard of for this long is over. */
  runLifeMs: 60_000,
  /** How long a dead worker keeps its jobs and its hosts. */
  leaseMs: 15_000,
  /** A job that this many workers died on ends the run. */
  stalls: 5,
  /** The latest failed jobs are kept, for their runs to find. */
  failedJobs: 10,
  /** How long Redis keeps the outputs of a run that might be resumed. */
  keepSeconds: 7 * 86_400,
} as const;
