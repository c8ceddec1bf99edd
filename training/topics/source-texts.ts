import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { readRows } from "../../bench/support/read-rows.js";
import type { TrainingText } from "./labelled-texts.js";

const MOST_TEXTS_A_LABEL = 600;

/** The texts of the data folder whose own labels `source-topics.yaml` maps. */
export function* sourceTexts(dataFolder: string, classes: readonly string[]): Generator<TrainingText> {
  const file = new URL("source-topics.yaml", import.meta.url);
  const mappings: Record<string, Record<string, string>> = parse(readFileSync(file, "utf8"));
  for (const [source, mapping] of Object.entries(mappings)) {
    const rules = Object.entries(mapping).flatMap(([topics, labels]) => {
      const allowed = topics.split(" ").flatMap((topic) => classesWithin(topic, classes));
      return labels.split(" | ").map((label) => ({ label, allowed }));
    });
    rules.sort((a, b) => b.label.length - a.label.length);
    const taken = new Map<string, number>();
    for (const row of readRows(dataFolder, `text/${source}`)) {
      const own = row.labels[0]!;
      const rule = rules.find(({ label }) => own === label || (/[/>]/.test(own) && own.startsWith(label)));
      taken.set(own, (taken.get(own) ?? 0) + 1);
      if (rule && taken.get(own)! <= MOST_TEXTS_A_LABEL)
        yield { source, row, language: row.lang, allowed: rule.allowed };
    }
  }
}

function classesWithin(topic: string, classes: readonly string[]): string[] {
  if (!classes.includes(topic)) throw new Error(`source-topics.yaml names the unknown topic ${topic}`);
  return classes.filter((name) => `${name}/`.startsWith(`${topic}/`));
}
