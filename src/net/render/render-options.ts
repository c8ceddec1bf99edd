import { UsageError } from "../../core/errors.js";
import type { Fetched } from "../fetch-outcome.js";
import type { Fetcher } from "../fetcher.js";
import { RENDER_LIMITS } from "./limits.js";

export interface RenderOptions {
  /** The time for one page; 15 seconds by default. */
  timeoutMs?: number;
  /** Pages open at once; 4 by default. */
  tabs?: number;
}

/** Fills in the defaults and refuses values out of range. */
export function renderSettings(options: RenderOptions): Required<RenderOptions> {
  const { timeoutMs = RENDER_LIMITS.timeoutMs, tabs = RENDER_LIMITS.tabs } = options;
  for (const [name, value, most] of [
    ["timeoutMs", timeoutMs, RENDER_LIMITS.mostTimeoutMs],
    ["tabs", tabs, RENDER_LIMITS.mostTabs],
  ] as const) {
    if (Number.isInteger(value) && value >= 1 && value <= most) continue;
    throw new UsageError("invalid-option", `The render option ${name} cannot be ${String(value)}.`, {
      value,
      remedy: `Give a whole number from 1 to ${most}.`,
    });
  }
  return { timeoutMs, tabs };
}

/** A page in hand. The browser is given it as it is, and never fetches it again. */
export interface RenderSource {
  readonly url?: string;
  readonly html: string | Uint8Array;
  readonly contentType?: string;
  /** For a page that was just fetched. Without it, the page is shown with the network off. */
  readonly network?: { readonly fetcher: Fetcher; readonly from: Pick<Fetched, "isPrivate" | "headers"> };
}
