import { asciiText } from "../../platform.js";
import type { Markup } from "../markup.js";
import { tagId } from "../tags.js";

const WRAPPERS = ["font", "span", "small"].map(tagId);
const MAX_ANCESTORS = 12;
const MAX_STYLE_BYTES = 30_000;
const MAX_STYLE = 400;
const OUT_OF_SIGHT =
  /display\s?:\s?none|visibility\s?:\s?hidden|(?:left|top|indent)\s?:\s?-\d{3}|(?:font-size\s?:\s?[0-3](?:px|pt)|(?:font-size|opacity)\s?:\s?0)\s?(?:[;!]|$)/i;
const COLOUR = /(?:^|[;\s])color\s?:\s?([^;!]+)/i;
const BACKGROUND = /background(?:-color|-image)?\s?:\s?([^;!]+)/i;
const SIMPLE_SELECTOR = /^(?:[a-z]*([.#][\w-]+)|(body))$/i;
const NAMED_COLOURS = new Map([
  ["white", "ffffff"],
  ["rgb(255,255,255)", "ffffff"],
  ["black", "000000"],
  ["rgb(0,0,0)", "000000"],
]);

/** Finds the ways of hiding text that cost too much to check on every element of every page. */
export class Concealment {
  private html: string | undefined;
  private hasStyleSheet: boolean | undefined;
  private rules: Map<string, string> | undefined;

  constructor(private readonly markup: Markup) {}

  /** Whether a block's text is off the screen, tiny, in its background's colour, or hidden by the page's own rules. */
  conceals(blockElement: number): boolean {
    const { markup } = this;
    let colour: string | undefined;
    let background: string | undefined;
    let element = this.innermostWrapper(blockElement);
    for (let step = 0; element >= 0 && step < MAX_ANCESTORS; step++, element = markup.parent(element)) {
      const style = this.styleOf(element);
      if (OUT_OF_SIGHT.test(style)) return true;
      colour ??= COLOUR.exec(style)?.[1] ?? markup.attribute(element, "color");
      background ??= BACKGROUND.exec(style)?.[1] ?? markup.attribute(element, "bgcolor");
    }
    if (colour === undefined) return false;
    // A style sheet that we have not seen may set any background.
    this.hasStyleSheet ??= this.source().includes("stylesheet");
    if (!this.hasStyleSheet) background ??= "white";
    return background !== undefined && plainColour(colour) === plainColour(background);
  }

  private source(): string {
    this.html ??= asciiText(this.markup.bytes);
    return this.html;
  }

  private innermostWrapper(blockElement: number): number {
    const { markup } = this;
    let element = blockElement;
    const wraps = (next: number): boolean =>
      next < markup.elementCount && markup.parent(next) === element && WRAPPERS.includes(markup.tagId(next));
    while (element - blockElement < MAX_ANCESTORS && wraps(element + 1)) element++;
    return element;
  }

  private styleOf(element: number): string {
    const { markup } = this;
    this.rules ??= readRules(this.source());
    const own = markup.attribute(element, "style")?.slice(0, MAX_STYLE) ?? "";
    if (this.rules.size === 0) return own;
    const classes = markup.attribute(element, "class")?.slice(0, MAX_STYLE).split(/\s+/) ?? [];
    const selectors = [
      `#${markup.attribute(element, "id")}`,
      ...classes.map((name) => `.${name}`),
      markup.tagName(element),
    ];
    return [own, ...selectors.flatMap((selector) => this.rules?.get(selector) ?? [])].join(";");
  }
}

/** The declarations for single classes, ids and the body in a page's first `<style>` elements, outside media queries. */
function readRules(html: string): Map<string, string> {
  const next = (mark: string, from: number): number => {
    const found = html.indexOf(mark, from);
    return found < 0 ? html.length : found;
  };
  const rules = new Map<string, string>();
  let left = MAX_STYLE_BYTES;
  for (let at = html.indexOf("<style"); at >= 0 && left > 0; at = html.indexOf("<style", at)) {
    const start = next(">", at) + 1;
    at = Math.min(next("<", start), start + left);
    left -= Math.max(1, at - start);
    for (const rule of html.slice(start, at).split("@media")[0]!.split("}")) {
      const [selectors = "", declarations = ""] = rule.split("{");
      for (const selector of selectors.split(",")) {
        const match = SIMPLE_SELECTOR.exec(selector.trim());
        if (match) rules.set(match[1] ?? "body", declarations.trim().slice(0, MAX_STYLE));
      }
    }
  }
  return rules;
}

function plainColour(written: string): string {
  const colour = written.toLowerCase().replace(/[\s#]/g, "");
  return NAMED_COLOURS.get(colour) ?? (/^[\da-f]{3}$/.test(colour) ? colour.replace(/./g, "$&$&") : colour);
}
