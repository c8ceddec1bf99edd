import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { type DataRow, readRows } from "../../bench/support/read-rows.js";

/** How much one text of each source counts. Whole pages teach more than titles, and some sources' labels are noisy. */
const SOURCE_WEIGHTS = new Map(
  Object.entries({
    weborganizer: 1,
    "site-categories": 0.5,
    "dmoz-sites": 0.5,
    "wikipedia-articles": 0.3,
    huffpost: 0.25,
    "dmoz-descriptions": 0.15,
    iptc: 0.15,
    stackexchange: 0.1,
    naics: 0.1,
    "wikipedia-titles": 0.05,
  }),
);
const MOST_TEXTS_A_LABEL = 600;

export interface SourceText {
  readonly row: DataRow;
  /** The classes that its own label leaves possible. */
  readonly allowed: readonly number[];
  readonly weight: number;
}

/** The texts of the data folder whose labels `source-topics.yaml` maps. */
export function* sourceTexts(dataFolder: string, classes: readonly string[]): Generator<SourceText> {
  const file = new URL("source-topics.yaml", import.meta.url);
  const mappings: Record<string, Record<string, string>> = parse(readFileSync(file, "utf8"));
  for (const [source, weight] of SOURCE_WEIGHTS) {
    const rules = Object.entries(mappings[source]!).flatMap(([topics, labels]) => {
      const allowed = topics.split(" ").flatMap((topic) => classesWithin(topic, classes));
      return labels.split(" | ").map((label) => ({ label, allowed }));
    });
    rules.sort((a, b) => b.label.length - a.label.length);
    const taken = new Map<string, number>();
    for (const row of readRows(dataFolder, `text/${source}`)) {
      const own = row.labels[0]!;
      const rule = rules.find(({ label }) => own === label || (own.includes("/") && own.startsWith(label)));
      taken.set(own, (taken.get(own) ?? 0) + 1);
      if (rule && taken.get(own)! <= MOST_TEXTS_A_LABEL) yield { row, allowed: rule.allowed, weight };
    }
  }
}

function classesWithin(topic: string, classes: readonly string[]): number[] {
  if (!classes.includes(topic)) throw new Error(`source-topics.yaml names the unknown topic ${topic}`);
  return [...classes.keys()].filter((index) => `${classes[index]}/`.startsWith(`${topic}/`));
}
