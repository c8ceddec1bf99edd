import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { readRows } from "../bench/support/read-rows.js";
import { BLOCK_CLASSES, type BlockClass } from "../dist/core/annotate/block-classifier.js";
import { siteOf } from "../dist/core/page/address.js";
import type { Layout } from "../dist/core/page/layout.js";
import type { Page } from "../dist/core/page/page.js";
import { readPage } from "../dist/core/page/read-page.js";
import { Renderer } from "../dist/net/render/renderer.js";

interface MarkedRow {
  url: string;
  html: string;
  stylesheets: { href: string; text: string }[];
}

/** A page without its marks, and what they said. */
export interface MarkedPage {
  site: string;
  page: Page;
  layout?: Layout;
  /** For each block an index into `BLOCK_CLASSES`, or UNMARKED. */
  classes: number[];
}

type RenderedPage = Pick<MarkedPage, "site" | "classes"> & { url: string; layout: Layout };

export const UNMARKED = -1;

/** Every other type is main content. */
const CLASS_OF_TYPE = new Map<string, BlockClass>([
  ["Header", "header"],
  ["Logo", "header"],
  ["Searchbar", "header"],
  ["LinkList", "links"],
  ["Sidebar", "links"],
  ["Menu", "menu"],
  ["Ad", "advertisement"],
  ["Footer", "footer"],
]);

/** Kreuzer's pages as they were saved. */
export function savedPages(dataFolder: string): MarkedPage[] {
  return readRows<MarkedRow>(dataFolder, "blocks/pages").map(({ url, html }) => unmark(url, html));
}

/** The same pages as a browser shows them with their style sheets. That takes minutes, which a cache file saves. */
export async function renderedPages(dataFolder: string, cache?: string): Promise<MarkedPage[]> {
  const isCached = cache !== undefined && existsSync(cache);
  const pages: RenderedPage[] = isCached ? JSON.parse(readFileSync(cache, "utf8")) : await renderAll(dataFolder);
  if (cache !== undefined && !isCached) writeFileSync(cache, JSON.stringify(pages));
  return pages.map(({ url, ...marked }) => ({ ...marked, page: readPage({ url, html: marked.layout.html }) }));
}

async function renderAll(dataFolder: string): Promise<RenderedPage[]> {
  const renderer = new Renderer({ timeoutMs: 120_000, tabs: 3 });
  const render = async (row: MarkedRow): Promise<RenderedPage> => {
    const outcome = await renderer.render({ url: row.url, html: selfContained(row) });
    if (!outcome.ok) throw new Error(`${row.url}: ${outcome.error.message}`);
    const { layout } = outcome;
    const { site, classes } = unmark(row.url, layout.html);
    return { site, url: row.url, classes, layout: { ...layout, html: withoutMarks(layout.html) } };
  };
  return Promise.all(readRows<MarkedRow>(dataFolder, "blocks/pages").map(render)).finally(() => renderer.close());
}

/** The pages were saved after their scripts had run, so the scripts go; so does the style that outlines the marks. */
function selfContained({ html, stylesheets }: MarkedRow): string {
  const sheets = new Map(stylesheets.map(({ href, text }) => [href, text.replaceAll("</", "<\\/")]));
  const inlined = html
    .replace(/<script\b[^>]*\/>|<script\b[\s\S]*?<\/script>|<meta[^>]*refresh[^>]*>/gi, "")
    .replace(/\*?\[data-block\]/g, "no-element")
    .replace(/<link\b[^>]*>/gi, (link) => {
      const href = /href="([^"]*)"/.exec(link)?.[1]?.replaceAll("&amp;", "&") ?? "";
      const text = sheets.get(href);
      sheets.delete(href);
      if (text === undefined || /rel="alternate/i.test(link)) return "";
      return `<style ${/media="[^"]*"/.exec(link)?.[0] ?? ""}>${text}</style>`;
    });
  const imported = [...sheets.values()].map((text) => `<style>${text}</style>`).join("");
  return inlined.replace(/<head\b[^>]*>/i, (head) => head + imported);
}

/** `highlight` is the class that the marking tool left on some of the elements that it touched. */
function withoutMarks(html: string): string {
  return html.replace(/ data-block(?:-type)?="[^"]*"/g, "").replace(/(class="[^"]*)\bhighlight\b/g, "$1");
}

/** A block takes the type of the innermost mark around it. */
function unmark(url: string, html: string): MarkedPage {
  const { markup, blocks } = readPage({ url, html });
  const classOfElement: number[] = [];
  for (let element = 0; element < markup.elementCount; element++) {
    const type = markup.attribute(element, "data-block-type")?.split(" ")[0];
    const inherited = classOfElement[markup.parent(element)] ?? UNMARKED;
    classOfElement.push(type ? BLOCK_CLASSES.indexOf(CLASS_OF_TYPE.get(type) ?? "main") : inherited);
  }
  const page = readPage({ url, html: withoutMarks(html) });
  if (page.blocks.length !== blocks.length) throw new Error(`Removing the marks changed the blocks of ${url}.`);
  const isUnseen = (block: number): boolean => ["hidden", "consent"].includes(page.blocks[block]!.role);
  const classes = blocks.map(({ element }, block) =>
    isUnseen(block) ? UNMARKED : (classOfElement[element] ?? UNMARKED),
  );
  return { site: siteOf(url) ?? url, page, classes };
}
