import type { Browser, BrowserContext } from "playwright-core";
import { messageOf, WebtaxonError } from "../../core/errors.js";
import type { Layout } from "../../core/page/layout.js";
import type { Failure } from "../../core/result.js";
import { onAbort, untilAborted } from "../abort.js";
import { DEFAULT_FETCH_SETTINGS } from "../fetch-options.js";
import type { Fetched } from "../fetch-outcome.js";
import { WaitQueue } from "../wait-queue.js";
import { launchBrowser } from "./launch-browser.js";
import { RENDER_LIMITS } from "./limits.js";
import type { Outline } from "./outline-script.js";
import { type RenderOptions, type RenderSource, renderSettings } from "./render-options.js";
import { RequestRouter } from "./request-router.js";
import { Tab } from "./tab.js";

export interface Rendered {
  ok: true;
  layout: Layout;
  /** False where the page was still loading or running when its time was up. */
  isComplete: boolean;
  forwardedTo: Pick<Fetched, "finalUrl" | "httpStatus" | "isPrivate"> | undefined;
  /** A PNG, where outlines were given. */
  screenshot?: Uint8Array;
}

type RenderOutcome = Rendered | { ok: false; error: Failure };

/** What to draw on a screenshot, once the layout is known. */
export type Outliner = (layout: Layout) => readonly Outline[];

/**
 * One browser for many pages, each in a profile of its own. A bad page is an outcome; `render` rejects only when the
 * renderer is closed, the browser will not start, or the page's fetcher has given up.
 */
export class Renderer {
  readonly #settings: Required<RenderOptions>;
  readonly #lifetime = new AbortController();
  readonly #waiting = new WaitQueue();
  #browser: Promise<Browser> | undefined;
  #openTabs = 0;
  #tickets = 0;

  constructor(options: RenderOptions = {}) {
    this.#settings = renderSettings(options);
  }

  /** Starts the browser now, so that its absence shows before the first page. */
  async start(): Promise<void> {
    await this.browser();
  }

  /**
   * The running browser: the first call starts it, and so does the first call after a crash.
   *
   * @internal The package's declarations must compile without playwright-core, which is optional.
   */
  browser(): Promise<Browser> {
    this.#lifetime.signal.throwIfAborted();
    this.#browser ??= launchBrowser().then((browser) =>
      browser.once("disconnected", () => {
        this.#browser = undefined;
      }),
    );
    return this.#browser;
  }

  async render(source: RenderSource, outliner?: Outliner): Promise<RenderOutcome> {
    if (this.#openTabs < this.#settings.tabs) this.#openTabs++;
    else await this.#waiting.wait(++this.#tickets, this.#lifetime.signal);
    try {
      const browser = await this.browser();
      const outcome = await this.#renderIn(browser, source, outliner);
      // A browser's crash takes all its tabs with it, and most of them are not to blame.
      if (outcome.ok || (await isAlive(browser))) return outcome;
      return await this.#renderIn(await this.browser(), source, outliner);
    } finally {
      if (!this.#waiting.admit()) this.#openTabs--;
    }
  }

  /** Ends the browser. Pages under way reject. */
  async close(): Promise<void> {
    this.#lifetime.abort(
      new WebtaxonError("renderer-closed", "The renderer is closed.", { remedy: "Make a new one." }),
    );
    await (await this.#browser?.catch(() => undefined))?.close();
  }

  async #renderIn(browser: Browser, source: RenderSource, outliner: Outliner | undefined): Promise<RenderOutcome> {
    const { timeoutMs } = this.#settings;
    const router = new RequestRouter(source, outliner !== undefined);
    const end = new AbortController();
    const loading = new AbortController();
    const crashed = (): void => end.abort(new Error("The page crashed the browser."));
    const timers = [
      setTimeout(() => loading.abort(), timeoutMs * RENDER_LIMITS.loadingShare),
      setTimeout(() => end.abort(timedOut(timeoutMs)), timeoutMs),
    ];
    const stopListening = onAbort(this.#lifetime.signal, (reason) => end.abort(reason));
    const context = openContext(browser, source).then((opened) => opened.once("close", crashed));
    const show = async (): Promise<Rendered> => {
      const tab = await Tab.open(await context, router, crashed);
      const isComplete = await tab.settle(loading.signal);
      router.throwIfCutOff();
      const layout = await tab.layout();
      const screenshot = outliner && (await tab.screenshot(layout, outliner(layout)));
      return { ok: true, layout, isComplete, forwardedTo: router.forwardedTo, screenshot };
    };
    try {
      return await untilAborted(show(), end.signal);
    } catch (error) {
      this.#lifetime.signal.throwIfAborted();
      router.throwIfCutOff();
      const code = error instanceof WebtaxonError ? error.code : "render-failed";
      return { ok: false, error: { code, message: messageOf(error).split("\n")[0]! } };
    } finally {
      timers.forEach(clearTimeout);
      stopListening();
      loading.abort();
      router.stop();
      await closeContext(browser, context);
    }
  }
}

function openContext(browser: Browser, { network }: RenderSource): Promise<BrowserContext> {
  return browser.newContext({
    viewport: { width: RENDER_LIMITS.windowWidth, height: RENDER_LIMITS.windowHeight },
    userAgent: (network?.fetcher.settings ?? DEFAULT_FETCH_SETTINGS).userAgent,
    serviceWorkers: "block",
    acceptDownloads: false,
    reducedMotion: "reduce",
  });
}

/** A tab hears of a crash before its browser does, so the browser is asked. Closing a dead one waits for the news. */
async function isAlive(browser: Browser): Promise<boolean> {
  const answer = browser.newBrowserCDPSession().then((session) => session.detach());
  return untilAborted(answer, AbortSignal.timeout(RENDER_LIMITS.closeMs)).then(
    () => true,
    () => browser.close().then(() => false),
  );
}

/** A browser that cannot close a tab is stuck, and is ended so that the next page gets a new one. */
async function closeContext(browser: Browser, context: Promise<BrowserContext>): Promise<void> {
  const closed = context.then((opened) => opened.close()).catch(() => {});
  await untilAborted(closed, AbortSignal.timeout(RENDER_LIMITS.closeMs)).catch(() => browser.close());
}

function timedOut(timeoutMs: number): WebtaxonError {
  return new WebtaxonError("render-timeout", `The page was not drawn in ${timeoutMs / 1000} seconds.`, {
    value: timeoutMs,
    remedy: "Raise --render-timeout to wait longer.",
  });
}
