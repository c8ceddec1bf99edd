import { findProgram } from "./find-program.js";

/** Tests that need a browser skip without it. */
export const chromium = process.env.WEBTAXON_BROWSER || findProgram("chromium");

/** Long enough for a loaded machine. A page that comes to rest does not wait for it. */
export const PATIENT = { timeoutMs: 50_000 };

/** Enough text for a page to count as drawn without a further wait. */
export const FILLER = `<p>${"Plain words fill this paragraph. ".repeat(8)}</p>`;

/** Flags that keep the browser from calling home. */
export const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
];
