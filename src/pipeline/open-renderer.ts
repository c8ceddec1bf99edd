import { UsageError, WebtaxonError } from "../core/errors.js";
import { checkOptions } from "../core/options.js";
import type { Layout } from "../core/page/layout.js";
import type { Failure } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import type { FetcherOptions } from "../net/fetch-options.js";
import { RENDER_OPTIONS, type RenderOptions } from "../net/render/render-options.js";
import { LOAD_OPTIONS } from "./options.js";
import { PageLoader } from "./page-loader.js";

export interface PageRendererOptions extends RenderOptions {
  fetch?: FetcherOptions;
}

export interface PageRenderer {
  /**
   * The layout that `model.classify` takes. A row with `html` is shown with the network off, and one with only a `url`
   * is fetched. It rejects, with the code that a result would have, if there is no page to show.
   *
   * @example
   * const layout = await renderer.render({ url: "https://example.com/" });
   */
  render(row: InputRow): Promise<Layout>;
  /**
   * Ends the browser, which until then keeps the process alive.
   *
   * @example
   * await renderer.close();
   */
  close(): Promise<void>;
}

/**
 * Starts the user's Chromium, for as many pages as they like.
 *
 * @example
 * const renderer = await openRenderer();
 * const result = model.classify({ html }, { layout: await renderer.render({ html }) });
 * await renderer.close();
 */
export async function openRenderer(options: PageRendererOptions = {}): Promise<PageRenderer> {
  const { fetch, ...render } = checkOptions("openRenderer", { ...RENDER_OPTIONS, fetch: LOAD_OPTIONS.fetch }, options);
  const loader = new PageLoader({ fetch, render });
  await (await loader.renderer()).start();
  return {
    async render(row): Promise<Layout> {
      const { layout, failure, renderFailure = failure } = await loader.load({ row: row ?? {} });
      if (layout) return layout;
      if (renderFailure) throw noLayout(row, renderFailure);
      throw new UsageError("bad-row", "There is nothing to render.", {
        value: row,
        remedy: "Pass { html } or { url }.",
      });
    },
    close: () => loader.close(),
  };
}

function noLayout({ url }: InputRow, { code, message }: Failure): WebtaxonError {
  return new WebtaxonError(code, message, { value: url, remedy: "To get a result for every page, use classifyAll." });
}
