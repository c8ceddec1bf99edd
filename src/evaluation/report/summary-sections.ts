import { rootOf } from "../../core/model/label-tree.js";
import { counted, percent, percentRange, whole } from "../figures.js";
import { share } from "../page-marks.js";
import {
  type Summary,
  type SummaryLine,
  sharesOf,
  TABLE_HEADINGS,
  TABLE_NAMES,
  type TableName,
  UNKNOWN,
} from "../summary/summary.js";
import { type Content, type Html, html, table, tile } from "./html.js";

/** Lines shown at once. The rest of a table is folded away. */
const OPEN_LINES = { root: 40, other: 15 };

export function summarySections(summary: Summary, notes: Content): Html {
  const filled = TABLE_NAMES.filter((name) => summary.tables[name].lines.length > 0);
  // Without a hierarchy, the topics are the roots again.
  const isFlat = summary.tables.topic.lines.every(({ id }) => id === rootOf(id));
  const shown = filled.filter((name) => !(isFlat && name === "topic"));
  return html`${tiles(summary)}${notes}${shown.map((name) => section(summary, name))}`;
}

function tiles({ rows, tables: { root, language } }: Summary): Html {
  const leader = (name: string, line: SummaryLine | undefined): Content =>
    line && tile(name, percent(line.share), line.name ?? line.id);
  const mainLanguage = language.lines.find(({ id }) => id !== UNKNOWN);
  return html`<dl class="tiles">${tile("Rows", whole(rows), `${whole(language.rows)} whose text was read`)}
    ${tile("With a topic", percent(share(root.rows, rows)), counted(root.rows, "row"))}
    ${leader("Largest root", root.lines[0])}${leader("Largest language", mainLanguage)}</dl>`;
}

function section(summary: Summary, name: TableName): Html {
  const { title } = TABLE_HEADINGS[name];
  const { lines } = summary.tables[name];
  const scale = Math.max(...lines.map(({ interval }) => interval.high));
  const open = name === "root" ? OPEN_LINES.root : OPEN_LINES.other;
  const fold = (heading: Content, folded: readonly SummaryLine[]): Content =>
    folded.length > 0 && html`<details><summary>${heading}</summary>${chart(title, folded, scale)}</details>`;
  const ofRoot = (root: SummaryLine): Content => {
    const topics = lines.filter(({ id }) => rootOf(id) === root.id);
    return fold(html`${root.name ?? root.id} <small>${counted(topics.length, "topic")}</small>`, topics);
  };
  const rest =
    name === "topic" && lines.length > open
      ? html`<h3>All topics, by root</h3>${summary.tables.root.lines.map(ofRoot)}`
      : fold(`${whole(lines.length - open)} more`, lines.slice(open));
  return html`<section><h2>By ${title.toLowerCase()}</h2>
    <p class="lede">${sharesOf(summary, name)}. The line across a bar is its 95% interval.</p>
    ${chart(title, lines.slice(0, open), scale)}${rest}</section>`;
}

/** A bar chart that is a table too. `scale` is the share at its right edge. */
function chart(title: string, lines: readonly SummaryLine[], scale: number): Html {
  const place = (part: number): number => (100 * part) / scale;
  const rows = lines.map(({ id, name, rows, share, interval }) => [
    name && name.toLowerCase() !== id.toLowerCase() ? html`<bdi>${name}</bdi> <small>${id}</small>` : (name ?? id),
    html`<div class="bar"><i style="width:${place(share)}%"></i>
      <b style="left:${place(interval.low)}%;right:${100 - place(interval.high)}%"></b></div>`,
    whole(rows),
    percent(share),
    percentRange(interval),
  ]);
  return table("shares", [title, `From 0 to ${percent(scale)}`, "Rows", "Share", "95% interval"], rows);
}
