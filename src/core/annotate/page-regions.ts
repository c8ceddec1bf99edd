import type { Appearance, Layout } from "../page/layout.js";
import type { Page } from "../page/page.js";
import { blockAppearances, boxAround } from "./block-appearances.js";
import { BLOCK_CLASSES, type BlockClass } from "./block-classifier.js";

/** Neighbouring blocks of one class: a menu, a story, a footer. */
export interface Region {
  class: BlockClass | "hidden" | "consent";
  /** A line for each block. */
  text: string;
  /** Where the page was rendered: the box around the text, and the look of its longest block. */
  appearance?: Appearance;
}

/** After this much text, a heading or another background begins a new region. */
const STORY_LENGTH = 300;
/** Blocks further apart than this many pixels belong to different regions. */
const WIDEST_GAP = 120;

/** Joins a page's blocks into the parts that a reader would point to. What nobody sees comes last. */
export function pageRegions(page: Page, layout: Layout | undefined, classes: Uint8Array): Region[] {
  const appearances = layout ? blockAppearances(page, layout) : [];
  const seen: Region[] = [];
  const unseen = new Map<Region["class"], Region>();
  let longest = 0;
  for (const [index, { start, end, role, heading }] of page.blocks.entries()) {
    const text = page.text.slice(start, end);
    if (role === "hidden" || role === "consent") {
      const earlier = unseen.get(role);
      unseen.set(role, { class: role, text: earlier ? `${earlier.text}\n${text}` : text });
      continue;
    }
    const block: Region = { class: BLOCK_CLASSES[classes[index]!]!, text, appearance: appearances[index] };
    const last = seen.at(-1);
    if (!last || !continues(last, block, heading > 0)) {
      seen.push(block);
      longest = text.length;
      continue;
    }
    last.text += `\n${text}`;
    if (last.appearance && block.appearance) {
      const look = text.length > longest ? block.appearance : last.appearance;
      last.appearance = { ...look, ...boxAround(last.appearance, block.appearance) };
    }
    longest = Math.max(longest, text.length);
  }
  return [...seen, ...unseen.values()];
}

function continues(region: Region, block: Region, isHeading: boolean): boolean {
  if (region.class !== block.class || (isHeading && region.text.length > STORY_LENGTH)) return false;
  const [before, next] = [region.appearance, block.appearance];
  if (!before || !next) return true;
  const { width, height } = boxAround(before, next);
  const [across, down] = [width - before.width - next.width, height - before.height - next.height];
  // A menu runs sideways, and marks its current item with a colour. In the main content, both begin something new.
  if (region.class === "main" && ((isHeading && across > 0) || isNewPanel(region, before, next))) return false;
  return Math.max(across, down) <= WIDEST_GAP;
}

function isNewPanel({ text }: Region, before: Appearance, next: Appearance): boolean {
  return text.length > STORY_LENGTH && before.background !== next.background;
}
