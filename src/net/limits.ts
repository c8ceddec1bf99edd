export const LIMITS = {
  /** The part of `timeoutMs` in which the name must resolve and the connection open. */
  connectShare: 0.5,
  addressesTried: 3,
  headerBytes: 64 * 1024,
  contentEncodings: 3,
  /** An unwanted body is read this far and this long, to keep its connection. */
  drainBytes: 64 * 1024,
  drainMs: 250,
  idleConnections: 256,
  /** A run has this many rows under way for each request, and each may come back to its host after robots.txt. */
  idlePerRequest: 4,
  idleMs: 10_000,
  /** Origins remembered as bending HTTP's rules, so that they are not asked everything twice. */
  lenientOrigins: 1000,
  /** Past this many bytes of pages in memory, all but small ones wait. */
  bodyBudgetBytes: 96 * 2 ** 20,
  smallBodyBytes: 256 * 1024,
  bodiesOverBudget: 4,
  cookies: 50,
  cookieLength: 4096,

  dnsNames: 10_000,
  dnsCacheMs: 60_000,
  dnsTryMs: 2000,
  dnsTries: 3,
  dnsIpv6WaitMs: 50,
  /** With more look-ups than this waiting for the system's few threads, the name server's "no" is final. */
  systemLookups: 16,

  /** RFC 9309 asks for at least 500 KiB and five redirects, and a cache of at most a day. */
  robotsBytes: 512 * 1024,
  robotsRedirects: 10,
  robotsCacheMs: 24 * 3_600_000,
  robotsFailureCacheMs: 30_000,
  robotsCacheBytes: 32 * 2 ** 20,
  crawlDelayMs: 5000,

  /** A page with more text or bytes than this is content itself, whatever it forwards to. */
  forwardingTextLength: 400,
  forwardingBytes: 128 * 1024,
  refreshDelaySeconds: 60,
  frames: 4,

  /** Hosts that answered lately, asked again to see whether the network is up. */
  knownHosts: 4,
  /** Without two known hosts, the network counts as down only after this many failures in a row. */
  outageFailures: 8,
  outageGraceMs: 200,
  outageProbeMs: 3000,
  outagePauseMs: 120_000,
} as const;
