import { UsageError } from "../../errors.js";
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
