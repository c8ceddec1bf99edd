import { type Command, Option } from "commander";
import { RENDER_LIMITS } from "../net/render/limits.js";
import type { RenderOptions } from "../net/render/render-options.js";
import { integer, seconds } from "./option-parsers.js";

export interface RenderFlags {
  render?: boolean;
  renderTimeout?: number;
  tabs?: number;
}

/** Adds the flags of every command that can render. */
export function addRenderOptions(command: Command): Command {
  const { timeoutMs, tabs, mostTabs } = RENDER_LIMITS;
  const timeout = new Option("--render-timeout <seconds>", `time for one page (default: ${timeoutMs / 1000})`);
  const atOnce = new Option("--tabs <n>", `pages in the browser at once (default: ${tabs})`);
  return command
    .optionsGroup("Rendering:")
    .option("--render", "run each page's scripts in your Chromium, and read what a visitor would see")
    .addOption(timeout.argParser(seconds(0.001)).implies({ render: true }))
    .addOption(atOnce.argParser(integer(1, mostTabs)).implies({ render: true }));
}

export function renderOptionsOf({ render, renderTimeout, tabs }: RenderFlags): RenderOptions | undefined {
  if (!render) return undefined;
  return { ...(renderTimeout && { timeoutMs: Math.round(renderTimeout * 1000) }), ...(tabs && { tabs }) };
}
