import { UsageError } from "../errors.js";

/** A rectangle in CSS pixels, from the top left corner of the page. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where some text stands and how it looks. */
export interface Appearance extends Box {
  readonly fontFamily: string;
  /** In CSS pixels. */
  readonly fontSize: number;
  /** 400 is normal, and 700 bold. */
  readonly fontWeight: number;
  /** 0xRRGGBB. */
  readonly colour: number;
  readonly background: number;
}

/** One text node. */
export interface TextRun extends Appearance {
  /** How many UTF-16 units it has besides white space. Counting these ties the runs to the text of `html`. */
  readonly characters: number;
  readonly visible: boolean;
}

/** A page as a browser showed it. Plain data: it can be stored as JSON and classified later. */
export interface Layout {
  readonly version: 1;
  /** The document after its scripts ran, with the text that a visitor could not see marked `hidden`. */
  readonly html: string;
  /** The width of the window, and the height of the whole page. */
  readonly width: number;
  readonly height: number;
  /** The text of `html`, in order. */
  readonly runs: readonly TextRun[];
}

const SPACE = 0x20;
const NO_BREAK_SPACE = 0xa0;

/** The units of a text that the page reader keeps whatever stands around them. */
export function countCharacters(text: string, start: number = 0, end: number = text.length): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    const unit = text.charCodeAt(at);
    if (unit > SPACE && unit !== NO_BREAK_SPACE) count++;
  }
  return count;
}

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
