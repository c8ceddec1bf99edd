import type { Markup } from "./markup.js";
import { type Block, type Page, withRole } from "./page.js";
import { BLOCK_ROLES, type BlockRole } from "./role-names.js";
import { hasScript } from "./status/markup-signs.js";

/** Characters of prose below which the main content counts as missing. */
const LITTLE_PROSE = 200;
/** How many times longer than the main content hidden prose must be. Dialogs are undisplayed too, so that needs more. */
const LEAST_RATIOS = { invisible: 2, undisplayed: 8 };
const LAYOUT_ROLES: readonly BlockRole[] = ["header", "menu", "links", "advertisement", "footer"];

/**
 * Tags and class names can mislead: an article may sit in an `<aside>`, or a whole page in a "menu" wrapper.
 * Where the main content is next to nothing, the role that holds the page's prose takes its place.
 */
export function promoteContent<Content extends Pick<Page, "blocks" | "links" | "markup">>(content: Content): Content {
  const promoted = roleToPromote(content);
  if (!promoted) return content;
  return {
    ...content,
    blocks: content.blocks.map((block) => (block.role === promoted ? withRole(block, "main") : block)),
    links: content.links.map((link) => (link.role === promoted ? { ...link, role: "main" } : link)),
  };
}

function roleToPromote({ blocks, markup }: Pick<Page, "blocks" | "markup">): BlockRole | undefined {
  let mainLength = 0;
  for (const { role, start, end } of blocks) {
    if (role === "main") mainLength += end - start;
    if (mainLength >= LITTLE_PROSE) return undefined;
  }
  const lengths = new Map<BlockRole, number>(BLOCK_ROLES.map((role) => [role, 0]));
  for (const { role, start, end, linkLength } of blocks) {
    lengths.set(role, lengths.get(role)! + end - start - linkLength);
  }
  const prose = (role: BlockRole): number => lengths.get(role)!;
  const richest = LAYOUT_ROLES.reduce((best, role) => (prose(role) > prose(best) ? role : best));
  if (prose(richest) > Math.max(2 * mainLength, LITTLE_PROSE)) return richest;
  if (prose("hidden") > LITTLE_PROSE && awaitsScript(blocks, markup, prose("hidden") / mainLength)) return "hidden";
  // A page with no visible text at all is one that a script unhides.
  return blocks.length > 0 && blocks.every(({ role }) => role === "hidden" || role === "consent")
    ? "hidden"
    : undefined;
}

/** Whether the hidden prose is the page's body, which a script shows once it has loaded. Tiny or far-off text is not. */
function awaitsScript(blocks: readonly Block[], markup: Markup, ratio: number): boolean {
  const longest = blocks
    .filter(({ role }) => role === "hidden")
    .reduce((best, block) => (block.end - block.start > best.end - best.start ? block : best));
  for (let element = longest.element; element >= 0; element = markup.parent(element)) {
    const style = markup.attribute(element, "style") ?? "";
    if (/visibility\s*:\s*hidden/i.test(style)) return ratio > LEAST_RATIOS.invisible && hasScript(markup);
    const isUndisplayed = /display\s*:\s*none/i.test(style) || markup.attribute(element, "hidden") !== undefined;
    if (isUndisplayed) return ratio > LEAST_RATIOS.undisplayed && hasScript(markup);
  }
  return false;
}
