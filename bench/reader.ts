// Compares the page reader's text with parse5's on real pages, and shows where they first differ.
import { readPage } from "../dist/core/page/read-page.js";
import { browserText } from "../test/support/browser-text.js";
import { dataFolder } from "./support/data-folder.js";
import { readRows } from "./support/read-rows.js";

const withoutSpace = (text: string): string => text.replace(/[\s\p{Cc}]/gu, "");

const rows = readRows(dataFolder(), process.argv[3] ?? "pages/dev");
let agreeing = 0;
for (const { url, html = "" } of rows) {
  const ours = withoutSpace(readPage({ html }).text);
  const theirs = withoutSpace(browserText(html));
  if (ours === theirs) {
    agreeing++;
    continue;
  }
  let at = 0;
  while (ours[at] === theirs[at]) at++;
  const cause = [...ours].sort().join("") === [...theirs].sort().join("") ? "same text, reordered" : "other text";
  const around = (text: string): string => text.slice(Math.max(0, at - 20), at + 50);
  console.log(`${url}: ${cause}\n  ours:   ${around(ours)}\n  parse5: ${around(theirs)}`);
}
console.log(
  `${agreeing} of ${rows.length} pages agree in every character (${((100 * agreeing) / rows.length).toFixed(1)}%)`,
);
