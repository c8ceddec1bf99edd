import { type Appearance, type Box, countCharacters, type Layout, type TextRun } from "../page/layout.js";
import type { Page } from "../page/page.js";

/** For each block, the box around its visible text, with the font and colours of the longest stretch of it. */
export function blockAppearances({ blocks, text }: Page, { runs }: Layout): (Appearance | undefined)[] {
  let next = 0;
  // Characters of the text, and of the runs, that have been passed.
  let [position, inText, inRuns] = [0, 0, 0];
  return blocks.map(({ start, end }) => {
    const shown: TextRun[] = [];
    const before = inText + countCharacters(text, position, start);
    inText = before + countCharacters(text, start, end);
    position = end;
    for (; inRuns < inText && next < runs.length; next++) {
      inRuns += runs[next]!.characters;
      if (inRuns > before && runs[next]!.visible) shown.push(runs[next]!);
    }
    if (shown.length === 0) return undefined;
    const longest = shown.reduce((best, run) => (run.characters > best.characters ? run : best));
    const { fontFamily, fontSize, fontWeight, colour, background } = longest;
    const { x, y, width, height } = shown.reduce<Box>(boxAround, longest);
    return { x, y, width, height, fontFamily, fontSize, fontWeight, colour, background };
  });
}

export function boxAround(first: Box, second: Box): Box {
  const x = Math.min(first.x, second.x);
  const y = Math.min(first.y, second.y);
  const right = Math.max(first.x + first.width, second.x + second.width);
  const bottom = Math.max(first.y + first.height, second.y + second.height);
  return { x, y, width: right - x, height: bottom - y };
}
