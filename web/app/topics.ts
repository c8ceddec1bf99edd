import type { TaxonomyAnswer, TaxonomyTopic } from "../api/types.js";

/** Neighbours in the list get hues that lie far apart. */
const GOLDEN_ANGLE = 137.508;

export type Tint = { "--hue": string };

/** The style that gives an element the colour of a place in a list. */
export function tintAt(place: number): Tint {
  return { "--hue": ((place * GOLDEN_ANGLE + 20) % 360).toFixed(0) };
}

/** The taxonomy in the reader's language, for looking up. */
export class Topics {
  /** The category set whose model answers with them. Without one they are the directory's. */
  readonly model: number | undefined = undefined;
  readonly language: string;
  readonly sites: number;
  readonly pages: number;
  readonly all: readonly TaxonomyTopic[];
  readonly roots: readonly TaxonomyTopic[];
  private readonly byId: Map<string, TaxonomyTopic>;

  constructor({ language, sites, pages, topics }: TaxonomyAnswer) {
    this.language = language;
    this.sites = sites;
    this.pages = pages;
    this.all = topics;
    this.byId = new Map(topics.map((topic) => [topic.id, topic]));
    this.roots = this.childrenOf(undefined);
  }

  get(id: string): TaxonomyTopic | undefined {
    return this.byId.get(id);
  }

  childrenOf(id: string | undefined): TaxonomyTopic[] {
    return this.all.filter(({ parent }) => parent === id);
  }

  /** From its root down to the topic itself. */
  lineageOf(id: string): TaxonomyTopic[] {
    const lineage: TaxonomyTopic[] = [];
    for (let topic = this.get(id); topic; topic = this.get(topic.parent ?? "")) lineage.unshift(topic);
    return lineage;
  }

  rootOf(id: string): string {
    return this.lineageOf(id)[0]?.id ?? id;
  }

  nameOf(id: string): string {
    return (this.get(id)?.name ?? id).replaceAll(" > ", " › ");
  }

  /** The style that gives an element its root topic's colour, the same in every view. */
  tintOf(id: string): Tint {
    const root = this.rootOf(id);
    return tintAt(this.roots.findIndex((topic) => topic.id === root));
  }

  inOrderOfLabel(topics: readonly TaxonomyTopic[]): TaxonomyTopic[] {
    return topics.toSorted((a, b) => a.label.localeCompare(b.label, this.language));
  }
}
