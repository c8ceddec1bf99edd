import { UsageError, WebtaxonError } from "../core/errors.js";
import type { Layout } from "../core/page/layout.js";
import type { Failure } from "../core/result.js";
import { type InputRow, needsFetching } from "../core/row.js";
import type { FetcherOptions } from "../net/fetch-options.js";
import type { RenderOptions, RenderSource } from "../net/render/render-options.js";

export interface PageRendererOptions extends RenderOptions {
  fetch?: FetcherOptions;
}

export interface PageRenderer {
  /**
   * The layout that `model.classify` takes. A row with `html` is shown with the network off, and one with only a `url`
   * is fetched. It rejects, with the code that a result would have, if there is no page to show.
   */
  render(row: InputRow): Promise<Layout>;
  /** Ends the browser, which until then keeps the process alive. */
  close(): Promise<void>;
}

/** Starts the user's Chromium, for as many pages as they like. */
export async function openRenderer(options: PageRendererOptions = {}): Promise<PageRenderer> {
  const { Fetcher } = await import("../net/fetcher.js");
  const { Renderer } = await import("../net/render/renderer.js");
  const renderer = new Renderer(options);
  const fetcher = new Fetcher(options.fetch);
  await renderer.browser();

  async function sourceOf(row: InputRow): Promise<RenderSource> {
    if (typeof row?.html === "string" || row?.html instanceof Uint8Array) return { url: row.url, html: row.html };
    if (!row || !needsFetching(row)) {
      throw new UsageError("bad-row", "There is nothing to render.", {
        value: row,
        remedy: "Pass { html } or { url }.",
      });
    }
    const page = await fetcher.fetchPage(row.url);
    if (!page.ok) throw noLayout(row, page.error);
    return { url: page.finalUrl, html: page.bytes, contentType: page.contentType, network: { fetcher, from: page } };
  }

  return {
    async render(row): Promise<Layout> {
      const outcome = await renderer.render(await sourceOf(row));
      if (!outcome.ok) throw noLayout(row, outcome.error);
      return outcome.layout;
    },
    async close(): Promise<void> {
      await Promise.all([renderer.close(), fetcher.close()]);
    },
  };
}

function noLayout({ url }: InputRow, { code, message }: Failure): WebtaxonError {
  return new WebtaxonError(code, message, { value: url, remedy: "To get a result for every page, use classifyAll." });
}
