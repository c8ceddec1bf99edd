import { UsageError } from "../errors.js";
import type { Layout } from "./layout.js";

/** Refuses what is not a layout of a version that this release reads. */
export function checkLayout(layout: Layout): void {
  const isLayout =
    layout?.version === 1 &&
    typeof layout.html === "string" &&
    layout.width > 0 &&
    Array.isArray(layout.runs) &&
    layout.runs.every((run) => run?.characters > 0);
  if (isLayout) return;
  throw new UsageError("bad-layout", "The layout is not one of version 1.", {
    value: layout,
    remedy: "Pass what a renderer's `render` gave. If a later release made it, upgrade webtaxon.",
  });
}
