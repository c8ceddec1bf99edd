const MB = 1_000_000;
const MINUTE = 60_000;

export const DEFAULT_PORT = 8380;

/** Past a size the server answers 413, and past a backlog or a rate 429. */
export const SERVER_LIMITS = {
  /** A body of pages: a 10 MB page fits even where JSON escapes triple it. */
  pageBodyBytes: 32 * MB,
  uploadBytes: 64 * MB,
  /** Any other body. */
  smallBodyBytes: MB / 4,
  /** In one JSON body: each costs far more time and memory than its bytes. */
  jsonValues: 500_000,
  /** Rows that one request waits for. */
  batchRows: 1000,
  /** Rows of an uploaded file. */
  jobRows: 1_000_000,
  /** Rows and bodies accepted and not yet answered. */
  backlogRows: 4000,
  backlogBytes: 256 * MB,
  /** Jobs that are queued or running. */
  openJobs: 20,
  crawlSeeds: 1000,
  crawlPages: 1_000_000,
  /** Items of one answer. */
  pageSize: 100,
  /** What one visitor without the token may send. */
  visitorRequests: { count: 300, perMs: MINUTE },
  visitorSubmissions: { count: 5, perMs: 60 * MINUTE },
  visitorsTracked: 50_000,
  /** Submissions that wait for review. */
  submissions: 1000,
  /** How long a request may take to arrive. */
  requestMs: 2 * MINUTE,
  /** How long a server that is stopping waits for requests. */
  shutdownMs: MINUTE,
  /** How often jobs record their progress, and the server looks for new jobs and models. */
  heartbeatMs: 1000,
  /** How long a server that died keeps its jobs. */
  leaseMs: 10_000,
  leastTokenLength: 16,
} as const;

/** Of users' own categories. */
export const CATEGORY_LIMITS = {
  sets: 50,
  /** Of more, a set takes an even sample. */
  pages: 5000,
  /** Rows of a file below which reading it is pointless. */
  leastPages: 10,
  categories: 100,
  keywords: 100,
  /** Of a name or a keyword. */
  nameLength: 100,
  descriptionLength: 1000,
  /** Changes that can be undone. */
  undoSteps: 50,
  /** Sets whose pages stay in memory, each in a thread of its own, and for how long after their last use. */
  openSets: 2,
  idleMs: 15 * MINUTE,
} as const;
