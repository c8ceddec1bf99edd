import type { Appearance, Box, Layout } from "../page/layout.js";
import type { Page } from "../page/page.js";
import { blockAppearances, boxAround } from "./block-appearances.js";
import { type Cues, cueKind, doublings, step } from "./cues.js";

const TOP = cueKind("top");
const BOTTOM = cueKind("bottom");
const COLUMNS = cueKind("columns");
const AREA = cueKind("area");
const EXTENT = cueKind("extent");
const FONT = cueKind("font");
const WEIGHT = cueKind("weight");
const FAMILY = cueKind("family");
const COLOURS = cueKind("colours");
const BRIGHTNESS = cueKind("brightness");
const IN_A_ROW = cueKind("in a row");

/** Pixels; a distance is counted in doublings of this. */
const UNIT = 25;
const BOLD = 600;

/** What a rendered page adds: position, size, fonts and colours, measured against the page's running text. */
export class VisualCues {
  private readonly appearances: (Appearance | undefined)[];
  /** The box around the text inside each element. */
  private readonly boxes: (Box | undefined)[];
  private readonly content: Box;
  private readonly prose: Appearance | undefined;

  constructor(page: Page, layout: Layout) {
    const { markup, blocks } = page;
    this.appearances = blockAppearances(page, layout);
    this.boxes = new Array(markup.elementCount).fill(undefined);
    let content: Box | undefined;
    const add = (element: number, box: Box | undefined): void => {
      if (!box) return;
      if (element < 0) content = boxAround(content ?? box, box);
      else this.boxes[element] = boxAround(this.boxes[element] ?? box, box);
    };
    for (const [index, { element }] of blocks.entries()) add(element, this.appearances[index]);
    for (let element = markup.elementCount - 1; element >= 0; element--)
      add(markup.parent(element), this.boxes[element]);
    this.content = content ?? { x: 0, y: 0, width: layout.width, height: layout.height };
    this.prose = commonestLook(page, this.appearances);
  }

  ofBlock(index: number): Cues {
    const { appearances, prose } = this;
    const own = appearances[index];
    if (!own || !prose) return [];
    const sharesLine = (other: Box | undefined): number =>
      Number(!!other && Math.abs(other.y - own.y) < own.fontSize / 2);
    return [
      ...this.boxCues(own, 0),
      FONT(Math.round(4 * Math.log2(own.fontSize / prose.fontSize))),
      WEIGHT(Number(own.fontWeight >= BOLD)),
      FAMILY(Number(own.fontFamily === prose.fontFamily)),
      COLOURS(Number(own.colour === prose.colour), Number(own.background === prose.background)),
      BRIGHTNESS(step(brightness(own.colour), 3), step(brightness(own.background), 3)),
      IN_A_ROW(sharesLine(appearances[index - 1]) + sharesLine(appearances[index + 1])),
    ];
  }

  ofContainer(element: number, level: number): Cues {
    const box = this.boxes[element];
    return box ? this.boxCues(box, level) : [];
  }

  private boxCues({ x, y, width, height }: Box, level: number): Cues {
    const { content } = this;
    const across = (at: number, steps: number): number => step((at - content.x) / (content.width || 1), steps);
    const above = y - content.y;
    const below = content.height - above - height;
    return [
      TOP(level, doublings(above / UNIT)),
      BOTTOM(level, doublings(below / UNIT)),
      COLUMNS(level, across(x, 5), across(x + width, 5)),
      AREA(level, across(x + width / 2, 3), step(above / (above + below || 1), 5)),
      EXTENT(level, doublings(width / UNIT / 4), doublings(height / UNIT)),
    ];
  }
}

/** The look of most of the text that is not links. */
function commonestLook({ blocks }: Page, appearances: readonly (Appearance | undefined)[]): Appearance | undefined {
  const lengths = new Map<string, number>();
  let commonest: Appearance | undefined;
  let most = -1;
  for (const [index, look] of appearances.entries()) {
    if (!look) continue;
    const { start, end, linkLength } = blocks[index]!;
    const key = `${look.fontSize} ${look.colour} ${look.background}`;
    const length = (lengths.get(key) ?? 0) + end - start - linkLength;
    lengths.set(key, length);
    if (length > most) [commonest, most] = [look, length];
  }
  return commonest;
}

function brightness(colour: number): number {
  return (0.3 * (colour >> 16) + 0.59 * ((colour >> 8) & 0xff) + 0.11 * (colour & 0xff)) / 0xff;
}
