import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { type DataRow, readRows } from "../../bench/support/read-rows.js";
import { splitWords } from "../../dist/core/text/word-list.js";

/** A page that teaches a kind, set in the header and footer of the real page at `frameUrl`. */
export interface MadePage {
  readonly kind: string;
  readonly row: { url: string; title: string; html: string };
  readonly frameUrl: string;
}

export interface Content {
  readonly kind: string;
  readonly url: string;
  readonly title: string;
  readonly lines: readonly string[];
}

const TEXTS_PER_KIND = 60;
/** WebOrganizer's formats are a model's guesses, so a text is used only where its address agrees. */
const FORMATS = [
  // Without articles made in the same way, any short prose in a frame would pass for an about page.
  { kind: "article", format: /^News Article/, path: /\/(?:[a-z]+-){4,}[a-z]+\/?$/i },
  {
    kind: "about",
    format: /^About Page/,
    path: /\/[^/]*(?:about|who-we-are|our-story|history|mission)[^/]{0,12}\/?$/i,
  },
  { kind: "legal", format: /^Legal Notices/, path: /\/[^/]*(?:privacy|terms|legal|disclaimer|cookie)[^/]{0,20}\/?$/i },
  {
    kind: "pricing",
    format: /^(?:Product Page|Structured Data)/,
    path: /\/[^/]{0,12}(?:pricing|prices|price-list|rates|fees)\/?$/i,
  },
];
const FRAME_KINDS = ["service", "contact", "about", "login", "signup", "legal", "documentation"];
const PROSE_KINDS = ["about", "legal", "article", "service"];
const DECLARATIONS = /<meta[^>]*>|<link[^>]*>|<script[^>]*ld\+json[\s\S]*?<\/script>/gi;
const FIELD = '<input type="text">';
const PASSWORD = '<input type="password">';
const FORMS = new Map([
  ["product", "<form><img><select></select><button></button></form>"],
  ["contact", `<form>${FIELD.repeat(2)}<textarea></textarea><button></button></form>`],
  ["login", `<form>${FIELD}${PASSWORD}<button></button></form>`],
  ["signup", `<form>${FIELD.repeat(3)}${PASSWORD.repeat(2)}<button></button></form>`],
]);

/** Pages for the kinds and languages that the labelled pages lack. Real frames keep a bare layout from being the cue. */
export function madePages(dataFolder: string, labelled: readonly DataRow[]): MadePage[] {
  const frames = labelled.filter(
    ({ kind = "", html = "" }) => FRAME_KINDS.includes(kind) && /<h1/.test(html) && /<footer/.test(html),
  );
  const written = writtenContents();
  return [...written, ...written, ...collectedContents(dataFolder)].map(({ kind, url, title, lines }, at) => {
    const { html = "", url: frameUrl = "" } = frames[at % frames.length]!;
    const content = `<h1>${title}</h1>${lines.map((line) => `<p>${line.replaceAll("<", "&lt;")}</p>`).join("")}`;
    // The first copy of each written page stays bare, as on the smallest sites.
    const header = at < written.length ? "" : html.slice(0, html.indexOf("<h1")).replace(DECLARATIONS, "");
    const footer = at < written.length ? "" : html.slice(html.lastIndexOf("<footer")).replace(DECLARATIONS, "");
    const page = `${header}<main>${content}${FORMS.get(kind) ?? ""}</main>${footer}`;
    return { kind, frameUrl, row: { url, title, html: page } };
  });
}

export function writtenContents(): Content[] {
  const file = readFileSync(new URL("written-pages.yaml", import.meta.url), "utf8");
  return Object.entries<[string, string][]>(parse(file)).flatMap(([kind, pages]) =>
    pages.map(([title, text]) => ({
      kind,
      title,
      url: `https://example.org/${splitWords(title).join("-")}`,
      lines: PROSE_KINDS.includes(kind) ? [text] : text.split(". "),
    })),
  );
}

function collectedContents(dataFolder: string): Content[] {
  const texts = readRows<{ url: string; text: string; format: string }>(dataFolder, "text/weborganizer");
  return FORMATS.flatMap(({ kind, format, path }) =>
    texts
      .filter((text) => format.test(text.format) && path.test(text.url))
      .slice(0, TEXTS_PER_KIND)
      .map(({ url, text }) => {
        const title = /([^/]+?)(?:\.\w+)?\/?$/.exec(url)![1]!.replace(/[-_]/g, " ");
        return { kind, url, title, lines: text.split(/\n+/) };
      }),
  );
}
