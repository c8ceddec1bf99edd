import type { ComponentChildren, VNode } from "preact";
import { lastStepOf, lineageOf } from "../../src/core/model/label-tree.js";
import type { OwnCategory } from "../api/categories-api.js";
import type { TaxonomyTopic } from "../api/types.js";
import { SessionContext, useSession } from "../app/session.js";
import { type Tint, Topics, tintAt } from "../app/topics.js";

export interface NamedSet {
  id: number;
  categories: readonly Pick<OwnCategory, "id" | "name">[];
}

/** A user's categories where the directory's topics would be. A result's topic id is a category's name. */
class CategoryTopics extends Topics {
  override readonly model: number;
  /** Without their parents, which no page can be given. */
  override readonly all: readonly TaxonomyTopic[];
  private readonly categories: NamedSet["categories"];

  constructor({ id, categories }: NamedSet, language: string) {
    const topics = new Map(categories.flatMap(({ name }) => lineageOf(name)).map((label) => [label, topicOf(label)]));
    super({ language, sites: 0, pages: 0, topics: [...topics.values()] });
    this.model = id;
    this.all = categories.map(({ name }) => topics.get(name)!);
    this.categories = categories;
  }

  override tintOf(id: string): Tint {
    return tintAt(this.categories.find(({ name }) => `${name}/`.startsWith(`${id}/`))?.id ?? 0);
  }
}

function topicOf(id: string): TaxonomyTopic {
  const parent = lineageOf(id).at(-2);
  return { id, parent, name: id.replaceAll("/", " > "), label: lastStepOf(id), sites: 0, pages: 0 };
}

/** Has all inside it name and colour topics by a set's categories; without a set, as the directory does. */
export function OwnTopics({ set, children }: { set: NamedSet | undefined; children: ComponentChildren }): VNode {
  const session = useSession();
  const topics = set ? new CategoryTopics(set, session.topics.language) : session.topics;
  return <SessionContext.Provider value={{ ...session, topics }}>{children}</SessionContext.Provider>;
}
