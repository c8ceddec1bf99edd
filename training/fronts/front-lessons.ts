import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { type DataRow, readRows } from "../../bench/support/read-rows.js";
import { Random } from "../../dist/core/learners/random.js";
import { rootOf } from "../../dist/core/model/label-tree.js";
import { siteOf } from "../../dist/core/page/address.js";
import { readPage } from "../../dist/core/page/read-page.js";
import type { InputRow } from "../../dist/core/row.js";
import { readTsv } from "../read-tsv.js";
import { labelledById } from "../topics/labelled-texts.js";

export interface FrontLesson {
  readonly source: "real" | "flattened" | "written" | "industry" | "kept";
  readonly row: InputRow;
  /** The likelier first. A `kept` text is taught the answer that it has, which guards the languages that have no front page here. */
  readonly roots: readonly string[];
  /** Equal for the lessons that are made of one site, text or industry. */
  readonly group: string;
}

const COPIES = { written: 6, industry: 6 };
const MOST_TRIMMINGS = 20;
const KEPT_SAMPLE = 2;
const ENDING_LENGTH = 350;

export function* frontLessons(dataFolder: string): Generator<FrontLesson> {
  yield* realFronts(dataFolder);
  yield* madeFronts(dataFolder);
  // The head knows these by heart, so only their endings leave it as unsure as a new text does.
  for (const [at, { row, topics }] of labelledById(dataFolder, "web/unlabelled", "web").entries()) {
    const text = row.text!.slice(-ENDING_LENGTH);
    if (at % KEPT_SAMPLE === 0) yield { source: "kept", row: { text }, roots: topics.map(rootOf), group: text };
  }
}

/** Many users bring a page as a scraper's text, in which the menus run into the content, so HTML teaches in both forms. */
function* realFronts(dataFolder: string): Generator<FrontLesson> {
  const files = new Map<string, DataRow[]>();
  for (const [file = "", place, ...roots] of readTsv("labels/fronts.tsv")) {
    if (!files.has(file)) files.set(file, readRows(dataFolder, file));
    const row = files.get(file)![Number(place)]!;
    const group = siteOf(row.url!) ?? row.url!;
    yield { source: "real", row, roots, group };
    if (row.html === undefined) continue;
    const { metadata, text } = readPage(row, {});
    yield {
      source: "flattened",
      row: { url: row.url, text: `${metadata.title} ${text}`.replace(/\s+/g, " ") },
      roots,
      group,
    };
  }
}

/** A name and an offer, among the menus and notices that any site may have. */
function* madeFronts(dataFolder: string): Generator<FrontLesson> {
  const random = new Random(1);
  const draw = (values: readonly string[]): string => values[random.below(values.length)]!;
  const trimmings = readTsv("fronts/trimmings.txt").flatMap(([line]) => line!.split(" | "));
  const some = (): string => Array.from({ length: random.below(MOST_TRIMMINGS) }, () => draw(trimmings)).join(" ");
  const frontOf = (title: string, offer: string): InputRow => ({ text: [title, some(), offer, some()].join(" ") });
  for (const [roots = "", title = "", offer = ""] of readTsv("fronts/written-fronts.tsv")) {
    for (let copy = 0; copy < COPIES.written; copy++) {
      const row = copy === 0 ? { title, text: offer } : frontOf(title, offer);
      yield { source: "written", row, roots: roots.split(" "), group: title };
    }
  }
  for (const [industry, { roots, phrases }] of industries(dataFolder)) {
    // A firm names what it makes, and seldom that it is manufacturing it.
    const phrase = (): string =>
      draw(phrases).replace(/\(except[^)]*\)|e\.g\.,|manufacturing|merchant wholesalers/gi, "");
    for (let copy = 0; copy < Math.min(COPIES.industry, phrases.length / 3); copy++) {
      const offer = Array.from({ length: 3 + random.below(8) }, phrase).join(". ");
      yield { source: "industry", row: frontOf(draw(phrases), offer), roots, group: industry };
    }
  }
}

function industries(dataFolder: string): Map<string, { roots: string[]; phrases: string[] }> {
  const mapping: Record<string, string> = parse(readFileSync(new URL("industry-roots.yaml", import.meta.url), "utf8"));
  const rules = Object.entries(mapping)
    .flatMap(([roots, names]) => names.split(" | ").map((name) => ({ name, roots: roots.split(" ") })))
    .sort((a, b) => b.name.length - a.name.length);
  const found = new Map<string, { roots: string[]; phrases: string[] }>();
  for (const {
    title,
    labels: [industry = ""],
  } of readRows(dataFolder, "text/naics")) {
    const parts = industry.split("/").reverse();
    const [rule] = parts.flatMap((part) => rules.filter(({ name }) => part.startsWith(name)));
    if (!rule) continue;
    if (!found.has(industry)) found.set(industry, { roots: rule.roots, phrases: [] });
    found.get(industry)!.phrases.push(title!);
  }
  return found;
}
