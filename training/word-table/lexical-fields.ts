import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import type { LexicalField } from "../../dist/core/model/catalogue.js";

const FOLDER = new URL("../fields/", import.meta.url);

/** Every topic's field in every language. A file whose name has a second dot, such as `more.zh.yaml`, adds to them. */
export function readLexicalFields(): LexicalField[] {
  const fields = new Map<string, { topic: string; language: string; terms: string[] }>();
  const files = readdirSync(FOLDER).sort((a, b) => a.split(".").length - b.split(".").length || (a < b ? -1 : 1));
  for (const file of files) {
    const topics: Record<string, Record<string, string>> = parse(readFileSync(new URL(file, FOLDER), "utf8"));
    for (const [topic, languages] of Object.entries(topics)) {
      for (const [language, list] of Object.entries(languages)) {
        const earlier = fields.get(`${topic} ${language}`)?.terms ?? [];
        const terms = [...new Set([...earlier, ...list.split(",").map((term) => term.trim())])].filter(Boolean);
        fields.set(`${topic} ${language}`, { topic, language, terms });
      }
    }
  }
  return [...fields.values()];
}
