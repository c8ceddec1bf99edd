import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext, CDPSession } from "playwright-core";
import { WebtaxonError } from "../../core/errors.js";
import type { Layout } from "../../core/page/layout.js";
import { untilAborted } from "../abort.js";
import { layoutOfSnapshot } from "./layout-of-snapshot.js";
import { RENDER_LIMITS } from "./limits.js";
import { type Outline, outlineScript } from "./outline-script.js";
import type { RequestRouter } from "./request-router.js";
import { takeSnapshot } from "./snapshot.js";

/** The browser could not connect these anyway; a page that finds them missing falls back at once. */
const REMOVE_SOCKETS = `for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection", "WebTransport"]) delete globalThis[name];`;
/** Cancels a move to another document before it begins, which lets the page go on loading. */
const STAY = `globalThis.navigation?.addEventListener("navigate", (event) => event.destination.sameDocument || event.preventDefault());`;
const STATE = `[document.readyState === "complete", document.body?.innerText?.length ?? 0]`;
const SIZE = `[document.getElementsByTagName("*").length, document.documentElement?.outerHTML.length ?? 0]`;
/** Lays out what is far from the window too, and shows each animation as it ends. */
const FINISH_DRAWING = `{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("* { content-visibility: visible !important }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  for (const animation of document.getAnimations()) try { animation.finish(); } catch {}
  scrollTo({ top: 0, behavior: "instant" });
}`;

/** One page in the browser. */
export class Tab {
  static async open(context: BrowserContext, router: RequestRouter, onCrash: () => void): Promise<Tab> {
    await context.addInitScript(router.isOffline ? REMOVE_SOCKETS + STAY : REMOVE_SOCKETS);
    const page = await context.newPage();
    page.on("crash", onCrash);
    // Without a listener Playwright dismisses dialogs itself, and fails loudly if the tab has just closed.
    page.on("dialog", (dialog) => void dialog.dismiss().catch(() => {}));
    const session = await context.newCDPSession(page);
    const frameId = (await session.send("Page.getFrameTree")).frameTree.frame.id;
    await router.attach(session, frameId);
    await session.send("Page.navigate", { url: router.startUrl });
    return new Tab(context, session, frameId, router);
  }

  private constructor(
    private readonly context: BrowserContext,
    private readonly session: CDPSession,
    private readonly frameId: string,
    private readonly router: RequestRouter,
  ) {}

  /** Waits for the page to come to rest, or for `loading` to abort, and then stops it. True if it came to rest. */
  async settle(loading: AbortSignal): Promise<boolean> {
    const rested = await untilAborted(this.#comeToRest(loading), loading).then(
      () => true,
      () => false,
    );
    this.router.stop();
    // Both interrupt a script that is stuck in a loop.
    await this.session.send("Emulation.setScriptExecutionDisabled", { value: true });
    if (!rested) await this.session.send("Runtime.terminateExecution").catch(() => {});
    return rested;
  }

  async layout(): Promise<Layout> {
    const [elements, length] = await this.#evaluate<[number, number]>(SIZE);
    if (elements > RENDER_LIMITS.elements || length > RENDER_LIMITS.documentLength) {
      throw new WebtaxonError("render-too-large", `The page grew to ${elements} elements and ${length} characters.`, {
        remedy: `The limits are ${RENDER_LIMITS.elements} and ${RENDER_LIMITS.documentLength}.`,
      });
    }
    await this.#evaluate(FINISH_DRAWING);
    return layoutOfSnapshot(await takeSnapshot(this.session));
  }

  /** A PNG of the whole page, with the outlines drawn over it. */
  async screenshot({ width, height }: Layout, outlines: readonly Outline[]): Promise<Uint8Array> {
    await this.#evaluate(outlineScript(outlines));
    const clip = { x: 0, y: 0, width, height: Math.min(height, RENDER_LIMITS.screenshotHeight), scale: 1 };
    const { data } = await this.session.send("Page.captureScreenshot", { clip, captureBeyondViewport: true });
    return Buffer.from(data, "base64");
  }

  async #comeToRest(signal: AbortSignal): Promise<void> {
    const { quietMs, shellQuietMs, shellText, restlessMs, pollMs } = RENDER_LIMITS;
    let last = "";
    let changedAt = 0;
    let incompleteAt = performance.now();
    let mayLeave = !this.router.isOffline;
    for (;;) {
      if (mayLeave && this.router.isStranded) {
        mayLeave = false;
        await this.#reloadToStay();
      }
      // A navigation takes away the world in which the question was put.
      const [isLoaded, textLength] = await this.#evaluate<[boolean, number]>(STATE).catch(() => [false, 0] as const);
      const now = performance.now();
      const state = `${textLength} ${this.router.finished}`;
      const isShell = textLength < shellText;
      if (!isLoaded || this.router.pending > 0 || state !== last) changedAt = now;
      if (!isLoaded || isShell) incompleteAt = now;
      const isDone = now - changedAt >= (isShell ? shellQuietMs : quietMs) || now - incompleteAt >= restlessMs;
      if (isDone && !(mayLeave && this.router.isStranded)) return;
      last = state;
      await sleep(pollMs, undefined, { signal });
    }
  }

  async #reloadToStay(): Promise<void> {
    await this.context.addInitScript(STAY);
    this.router.rewind();
    await this.session.send("Page.navigate", { url: this.router.startUrl });
  }

  /** Runs in a world of its own, where the page's scripts have changed nothing. */
  async #evaluate<Value>(expression: string): Promise<Value> {
    const world = await this.session.send("Page.createIsolatedWorld", { frameId: this.frameId, worldName: "webtaxon" });
    const contextId = world.executionContextId;
    const answer = await this.session.send("Runtime.evaluate", { expression, contextId, returnByValue: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception?.description ?? "A script failed.");
    return answer.result.value;
  }
}
