import { checkOptions, countOption, type SpecsOf } from "../../core/options.js";
import type { Fetched } from "../fetch-outcome.js";
import type { Fetcher } from "../fetcher.js";
import { RENDER_LIMITS } from "./limits.js";

export interface RenderOptions {
  /** The time for one page; 15 seconds by default. */
  timeoutMs?: number;
  /** Pages open at once; 4 by default. */
  tabs?: number;
}

/** A page in hand. The browser is given it as it is, and never fetches it again. */
export interface RenderSource {
  readonly url?: string;
  readonly html: string | Uint8Array;
  readonly contentType?: string;
  /** For a page that was just fetched. Without it, the page is shown with the network off. */
  readonly network?: { readonly fetcher: Fetcher; readonly from: Pick<Fetched, "isPrivate" | "headers"> };
}

export const RENDER_OPTIONS: SpecsOf<RenderOptions> = {
  timeoutMs: countOption(1, RENDER_LIMITS.mostTimeoutMs),
  tabs: countOption(1, RENDER_LIMITS.mostTabs),
};

/** Checks the options and fills in the defaults. */
export function renderSettings(options: RenderOptions): Required<RenderOptions> {
  const { timeoutMs, tabs } = RENDER_LIMITS;
  return { timeoutMs, tabs, ...checkOptions("render", RENDER_OPTIONS, options) };
}
