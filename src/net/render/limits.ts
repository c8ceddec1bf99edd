export const RENDER_LIMITS = {
  /** For one page, from its turn in the browser to its layout. */
  timeoutMs: 15_000,
  /** The part of that time in which a page may load and run. What it shows then is taken. */
  loadingShare: 0.7,
  /** A loaded page is done once it has neither fetched nor changed its text for this long. */
  quietMs: 250,
  /** With less text than `shellText`, a page gets this long, since a timer may yet fill it. */
  shellQuietMs: 2000,
  shellText: 200,
  /** Tickers and polling never end, so a page with text is taken this long after it loaded. */
  restlessMs: 4000,
  pollMs: 100,
  /** Pages open at once. */
  tabs: 4,
  mostTabs: 256,
  mostTimeoutMs: 86_400_000,
  launchMs: 60_000,
  closeMs: 10_000,

  windowWidth: 1280,
  windowHeight: 800,
  screenshotHeight: 12_000,

  requests: 300,
  oneResourceBytes: 15_000_000,
  /** Of all a page's resources together. */
  resourceBytes: 50_000_000,
  navigations: 10,
  scriptHeapMegabytes: 512,
  elements: 60_000,
  documentLength: 30_000_000,
} as const;
