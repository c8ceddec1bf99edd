import type { CDPSession } from "playwright-core";
import { withoutCredentials } from "../../core/credentials.js";
import { WebtaxonError } from "../../core/errors.js";
import { parseAddress } from "../../core/page/address.js";
import { toUtf8 } from "../../core/page/to-utf8.js";
import type { Fetched, ResponseHeaders } from "../fetch-outcome.js";
import { notAPage } from "../page-type.js";
import { isRedirect } from "../redirect-chain.js";
import { RENDER_LIMITS } from "./limits.js";
import type { RenderSource } from "./render-options.js";

/** Stands in for a missing address. A page from the web may not read `file:` addresses, as one from a file could. */
const SAVED_PAGE = "https://saved-page.invalid/";
const FOR_TEXT = ["Document", "Script", "Stylesheet", "XHR", "Fetch", "Preflight"];
const FOR_LOOKS = ["Image", "Font"];
/** The fetcher has undone these, or they would make the browser do more than show the page. */
const DROPPED_HEADERS = /^(?:content-(?:encoding|length|disposition)|transfer-encoding|link|alt-svc|refresh)$/;

interface PausedRequest {
  requestId: string;
  frameId: string;
  resourceType: string;
  request: { url: string; method: string; headers: Record<string, string>; postDataEntries?: { bytes?: string }[] };
}

type Reply = Pick<Fetched, "httpStatus" | "headers" | "bytes">;

/**
 * Answers a tab's requests through the fetcher, and so past its address guard. It speaks the DevTools protocol
 * itself because Playwright's routes neither see the hops of a redirect nor leave CORS checks in place.
 */
export class RequestRouter {
  /** Where the page is shown. */
  readonly startUrl: string;
  /** Where a script sent the tab, if one did. */
  forwardedTo: Pick<Fetched, "finalUrl" | "httpStatus" | "isPrivate"> | undefined;
  /** Whether the page tried to leave and was refused, which has cut its own loading short. */
  isStranded = false;
  pending = 0;
  /** How many requests have been answered or refused. */
  finished = 0;
  readonly #types: readonly string[];
  #isPrivate: boolean;
  #requests = 0;
  #navigations = 0;
  #bytesLeft: number = RENDER_LIMITS.resourceBytes;
  #cutOff: unknown;
  readonly #fetches = new AbortController();

  constructor(
    private readonly source: RenderSource,
    withImages: boolean,
  ) {
    this.startUrl = parseAddress(withoutCredentials(source.url ?? ""))?.url.href ?? SAVED_PAGE;
    this.#types = withImages ? [...FOR_TEXT, ...FOR_LOOKS] : FOR_TEXT;
    this.#isPrivate = source.network?.from.isPrivate ?? false;
  }

  async attach(session: CDPSession, mainFrame: string): Promise<void> {
    session.on("Fetch.requestPaused", (paused) => void this.#settle(session, paused, mainFrame));
    await session.send("Fetch.enable");
  }

  get isOffline(): boolean {
    return !this.source.network;
  }

  /** Answers the next navigation with the page in hand again. */
  rewind(): void {
    this.#navigations = 0;
    this.isStranded = false;
  }

  /** Ends the fetches under way, and refuses all later ones. */
  stop(): void {
    this.#fetches.abort();
  }

  /** A page that lacks its scripts because the run is ending or the network is down must not pass for empty. */
  throwIfCutOff(): void {
    if (this.#cutOff) throw this.#cutOff;
  }

  async #settle(session: CDPSession, paused: PausedRequest, mainFrame: string): Promise<void> {
    const { requestId } = paused;
    this.pending++;
    try {
      const reply = await this.#replyTo(paused, mainFrame);
      if (!reply) throw new Error("Refused.");
      await session.send("Fetch.fulfillRequest", {
        requestId,
        responseCode: reply.httpStatus,
        responsePhrase: "-",
        responseHeaders: headerEntries(reply.headers),
        body: Buffer.from(reply.bytes).toString("base64"),
      });
    } catch (error) {
      if (error instanceof WebtaxonError) this.#cutOff = error;
      // "Aborted" leaves the page in place, where any other reason would show an error page. The tab may be gone.
      await session.send("Fetch.failRequest", { requestId, errorReason: "Aborted" }).catch(() => {});
    } finally {
      this.pending--;
      this.finished++;
    }
  }

  async #replyTo(paused: PausedRequest, mainFrame: string): Promise<Reply | undefined> {
    if (!this.#types.includes(paused.resourceType)) return undefined;
    if (paused.resourceType !== "Document") return this.#fetch(paused, false);
    if (paused.frameId !== mainFrame || this.#navigations > RENDER_LIMITS.navigations) return undefined;
    if (this.#navigations++ === 0) return this.#firstDocument();
    const page = await this.#navigate(paused);
    this.isStranded = !page && !this.forwardedTo;
    return page;
  }

  /** In UTF-8, so that the browser reads the same characters as the page reader. */
  #firstDocument(): Reply {
    const { html, contentType, network } = this.source;
    const bytes = typeof html === "string" ? Buffer.from(html) : Buffer.from(toUtf8(html, contentType));
    return {
      httpStatus: 200,
      headers: { ...network?.from.headers, "content-type": "text/html; charset=utf-8" },
      bytes,
    };
  }

  async #navigate(paused: PausedRequest): Promise<Reply | undefined> {
    const page = await this.#fetch(paused, true);
    if (!page) return undefined;
    const goesOn = isRedirect(page.httpStatus, page.headers);
    if (!goesOn && (page.httpStatus !== 200 || notAPage(page.contentType, page.bytes))) return undefined;
    // Once the tab has left for a public address, it has lost the right to private ones.
    this.#isPrivate &&= page.isPrivate;
    if (!goesOn)
      this.forwardedTo = { finalUrl: page.finalUrl, httpStatus: page.httpStatus, isPrivate: this.#isPrivate };
    return page;
  }

  async #fetch({ request }: PausedRequest, isPage: boolean): Promise<Fetched | undefined> {
    const fetcher = this.source.network?.fetcher;
    if (!fetcher || ++this.#requests > RENDER_LIMITS.requests) return undefined;
    const parts = request.postDataEntries?.map(({ bytes = "" }) => Buffer.from(bytes, "base64"));
    const outcome = await fetcher.fetchResource(request.url, {
      from: { isPrivate: this.#isPrivate },
      signal: this.#fetches.signal,
      method: request.method,
      headers: request.headers,
      body: parts && Buffer.concat(parts),
      redirect: "manual",
      robots: isPage && fetcher.settings.robots,
      retries: 0,
      maxBytes: RENDER_LIMITS.oneResourceBytes,
    });
    if (!outcome.ok) return undefined;
    this.#bytesLeft -= outcome.bytes.length;
    if (this.#bytesLeft <= 0) this.stop();
    return outcome.truncated && !isPage ? undefined : outcome;
  }
}

function headerEntries(headers: ResponseHeaders): { name: string; value: string }[] {
  return Object.entries(headers)
    .filter(([name]) => !DROPPED_HEADERS.test(name))
    .flatMap(([name, values = []]) => [values].flat().map((value) => ({ name, value })));
}
