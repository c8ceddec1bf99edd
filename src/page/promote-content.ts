import { BLOCK_ROLES, type Block, type BlockRole, type Page } from "./page.js";
import { withRole } from "./revise-page.js";

/** Characters of prose below which the main content counts as missing. */
const LITTLE_PROSE = 200;
const LAYOUT_ROLES: readonly BlockRole[] = ["header", "menu", "links", "advertisement", "footer"];

/**
 * Tags and class names can mislead: an article may sit in an `<aside>`, or a whole page in a "menu" wrapper.
 * Where the main content is next to nothing, the role that holds the page's prose takes its place.
 */
export function promoteContent<Content extends Pick<Page, "blocks" | "links">>(content: Content): Content {
  const promoted = roleToPromote(content.blocks);
  if (!promoted) return content;
  return {
    ...content,
    blocks: content.blocks.map((block) => (block.role === promoted ? withRole(block, "main") : block)),
    links: content.links.map((link) => (link.role === promoted ? { ...link, role: "main" } : link)),
  };
}

function roleToPromote(blocks: readonly Block[]): BlockRole | undefined {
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
  // A page with no visible text at all is one that a script unhides.
  return blocks.length > 0 && blocks.every(({ role }) => role === "hidden" || role === "consent")
    ? "hidden"
    : undefined;
}
