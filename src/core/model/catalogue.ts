import { UsageError } from "../errors.js";
import { type PackedStrings, stringAt } from "../features/packed-strings.js";
import type { Topic } from "../result.js";

export type CatalogueTopic = {
  readonly id: string;
  /** Its own name, without its root's, in each of `nameLanguages`. */
  readonly names: readonly string[];
  readonly iab3: readonly string[];
  readonly iab1: readonly string[];
};

export type CatalogueState = {
  readonly topics: readonly CatalogueTopic[];
  readonly nameLanguages: readonly string[];
  readonly fieldLanguages: readonly string[];
  /** For each topic and then each of `fieldLanguages`, its terms, a line each. */
  readonly fields: PackedStrings;
};

export interface LexicalField {
  readonly topic: string;
  readonly language: string;
  /** The most typical first. */
  readonly terms: readonly string[];
}

/** What is known of the built-in topics besides how to recognise them. A user's labels have an empty catalogue. */
export class Catalogue {
  private readonly topics: ReadonlyMap<string, CatalogueTopic>;
  /** By language and id. */
  private readonly joinedNames = new Map<string, Map<string, string>>();

  constructor(private readonly state: CatalogueState | undefined) {
    this.topics = new Map(state?.topics.map((topic) => [topic.id, topic]));
  }

  get nameLanguages(): readonly string[] {
    return this.state?.nameLanguages ?? [];
  }

  has(id: string): boolean {
    return this.topics.has(id);
  }

  /** Such as `Education > Universities`. A label that the catalogue lacks is named by its own path. */
  nameOf(id: string, language = "en"): string {
    const known = this.joinedNames.get(language)?.get(id);
    if (known !== undefined) return known;
    const column = this.columnOf(language);
    const steps = id.split("/");
    const name = steps
      .map((step, at) => this.topics.get(steps.slice(0, at + 1).join("/"))?.names[column] ?? step)
      .join(" > ");
    if (this.has(id)) this.joinedNames.set(language, (this.joinedNames.get(language) ?? new Map()).set(id, name));
    return name;
  }

  iabOf(id: string): Topic["iab"] {
    const topic = this.topics.get(id);
    return topic && { v3: [...topic.iab3], v1: [...topic.iab1] };
  }

  /** Of one topic, or else of all. */
  *lexicalFields(topic?: string): Generator<LexicalField> {
    if (!this.state) return;
    const { topics, fieldLanguages, fields } = this.state;
    for (const [row, { id }] of topics.entries()) {
      if (topic !== undefined && id !== topic) continue;
      for (const [column, language] of fieldLanguages.entries()) {
        const terms = stringAt(fields, row * fieldLanguages.length + column);
        if (terms) yield { topic: id, language, terms: terms.split("\n") };
      }
    }
  }

  private columnOf(language: string): number {
    const column = this.nameLanguages.indexOf(language.toLowerCase());
    if (column >= 0 || !this.state) return column;
    throw new UsageError("unknown-language", `The topics have no names in "${language}".`, {
      value: language,
      remedy: `Choose one of ${this.nameLanguages.join(", ")}.`,
    });
  }
}
