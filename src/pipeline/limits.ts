const MEGABYTE = 1024 * 1024;

/** The limits of classifying many rows. */
export const PIPELINE_LIMITS = {
  /** Threads take a few tenths of a second to pay for themselves, so they start only past one of these. */
  threadsAfterBytes: 32 * MEGABYTE,
  threadsAfterPages: 2000,
  /** One thread reads the input, and it cannot feed more than this many. */
  defaultThreads: 8,
  maxThreads: 256,
  /** Left alone, V8 grows a thread's young heap all through a long run, though a page's garbage dies with the page. */
  threadYoungHeapMb: 12,
  /** A thread keeps the memory that its largest page took, so larger ones all go to the main thread. */
  threadPageBytes: 4 * MEGABYTE,
  batchPages: 64,
  batchBytes: MEGABYTE,
  /** A batch that the main thread does itself needs no copy. */
  ownBatchBytes: 4 * MEGABYTE,
  /** Past this backlog the main thread classifies too, which slows its downloads to what the threads can take. */
  backlogBytes: 32 * MEGABYTE,
  /** The main thread classifies for this long before it lets timers and sockets have their turn. */
  sliceMs: 20,
  /** Rows under way for each request in flight: those that wait for a retry must not leave connections idle. */
  rowsPerRequest: 4,
  leastRows: 512,
  /** Rows under way for one host, at the least. */
  rowsPerHost: 32,
  /** A larger page is fetched again after the first pass, rather than kept with a thousand others. */
  previewBytes: MEGABYTE / 2,
  /** Inner pages read for a site. */
  sitePages: 4,
  /** How far a run reads past a row that has not finished. */
  windowItems: 100_000,
  /** The bytes of input read and not yet worked on to the end. */
  heldBytes: 16 * MEGABYTE,
  /** How long a run that is stopping waits for the requests in flight. */
  drainMs: 5000,
  /** Fetched pages wait in memory behind a slow one, so far fewer of them than of results may wait. */
  waitingPages: 1000,
} as const;
