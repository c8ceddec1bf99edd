import { countCharacters, type TextRun } from "../../core/page/layout.js";
import { RENDER_LIMITS } from "./limits.js";
import type { DrawnNode } from "./snapshot.js";

const BLACK = 0x000000;
const WHITE = 0xffffff;
const TRANSPARENT = "rgba(0, 0, 0, 0)";
/** Text or a window on it of fewer pixels than this cannot be read. */
const LEAST_SIZE = 3;
const LONGEST_FONT_NAME = 60;

/** What the elements around some text do to it. */
export interface Surroundings {
  /** Transparent, or cut down to nothing. */
  readonly concealed: boolean;
  readonly background: number;
  /** False where an image may lie behind the text, whose colour then says nothing of its visibility. */
  readonly isPlain: boolean;
}

export const CANVAS: Surroundings = { concealed: false, background: WHITE, isPlain: true };

export function surroundingsInside(element: DrawnNode, outer: Surroundings): Surroundings {
  const { box, name } = element;
  if (!box) return outer;
  // The root's overflow is the window's, and its opacity is for a script to raise.
  const isRoot = name === "html" || name === "body";
  // Further down, transparent text is mostly waiting to fade in as the visitor scrolls.
  const isTransparent = element.style("opacity") === "0" && box.y < RENDER_LIMITS.windowHeight;
  const isShut =
    (box.width < LEAST_SIZE && element.style("overflow-x") !== "visible") ||
    (box.height < LEAST_SIZE && element.style("overflow-y") !== "visible");
  const fill = element.style("background-color");
  const background = parseColour(fill);
  const mayLieOnImage =
    element.style("background-image") !== "none" ||
    (background === undefined && element.style("position") !== "static");
  return {
    concealed: outer.concealed || (!isRoot && (isTransparent || isShut)),
    background: background ?? outer.background,
    isPlain: !mayLieOnImage && (background !== undefined || (outer.isPlain && fill === TRANSPARENT)),
  };
}

/** How a text node looks, and whether a visitor could see it on a page `pageWidth` wide. */
export function textRunOf(node: DrawnNode, around: Surroundings, pageWidth: number): TextRun {
  const { x, y, width, height } = node.box ?? { x: 0, y: 0, width: 0, height: 0 };
  const colour = parseColour(node.style("color"));
  const fontSize = Number.parseFloat(node.style("font-size")) || 0;
  const isOnPage = width > 0 && x + width > 0 && x < pageWidth && y + height > 0;
  const blendsIn = around.isPlain && colour === around.background;
  return {
    characters: countCharacters(node.text),
    visible:
      isOnPage && node.style("visibility") === "visible" && fontSize >= LEAST_SIZE && !around.concealed && !blendsIn,
    x,
    y,
    width,
    height,
    fontFamily: node.style("font-family").slice(0, LONGEST_FONT_NAME).split(",")[0]!.replaceAll('"', ""),
    fontSize,
    fontWeight: Number(node.style("font-weight")) || 0,
    colour: colour ?? BLACK,
    background: around.background,
  };
}

/** Undefined for a colour that is mostly transparent, or not given in sRGB. */
function parseColour(css: string): number | undefined {
  const [, red, green, blue, alpha = "1"] = /^rgba?\((\d+), (\d+), (\d+)(?:, ([\d.]+))?\)$/.exec(css) ?? [];
  if (red === undefined || Number(alpha) < 0.5) return undefined;
  return (Number(red) << 16) | (Number(green) << 8) | Number(blue);
}
