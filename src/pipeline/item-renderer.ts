import { MAX_PAGE_BYTES } from "../core/page/limits.js";
import { httpFailure } from "../core/result.js";
import type { RenderOptions, RenderSource } from "../net/render/render-options.js";
import type { Rendered, Renderer } from "../net/render/renderer.js";
import type { SourceItem } from "../sources/source.js";

export interface RenderedItem {
  /** With its layout, and under the address that a script forwarded to; as it was if rendering failed. */
  item: SourceItem;
  warning?: string;
  forwardedTo?: Rendered["forwardedTo"];
}

/** Gives the items of a run their layouts. The browser starts with the first page that needs it. */
export class ItemRenderer {
  #renderer: Promise<Renderer> | undefined;
  #isClosed = false;

  constructor(
    private readonly options: true | RenderOptions,
    private readonly maxBytes: number = MAX_PAGE_BYTES,
  ) {}

  /** `network` is for a page that was just fetched; any other is shown with the network off. */
  async render(item: SourceItem, network?: RenderSource["network"]): Promise<RenderedItem> {
    const { row, contentType, httpStatus = 200 } = item;
    const whole = row.html;
    const isPage = (typeof whole === "string" || whole instanceof Uint8Array) && whole.length > 0;
    if (!isPage || item.failure || item.layout || httpFailure(httpStatus)) return { item };
    const isCut = whole.length > this.maxBytes;
    const html = isCut ? whole.slice(0, this.maxBytes) : whole;
    const outcome = await (await this.#open()).render({ url: String(row.url ?? ""), html, contentType, network });
    if (!outcome.ok) return { item, warning: outcome.error.code };
    const { layout, forwardedTo, isComplete } = outcome;
    return {
      item: {
        ...item,
        layout,
        ...(isCut && { truncated: true }),
        row: { ...row, url: forwardedTo?.finalUrl ?? row.url },
      },
      warning: isComplete ? undefined : "render-incomplete",
      forwardedTo,
    };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await (await this.#renderer?.catch(() => undefined))?.close();
  }

  #open(): Promise<Renderer> {
    if (this.#isClosed) throw new Error("The run has been stopped.");
    const options = this.options === true ? {} : this.options;
    this.#renderer ??= import("../net/render/renderer.js").then(({ Renderer }) => new Renderer(options));
    return this.#renderer;
  }
}
