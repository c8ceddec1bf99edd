import type { FastifyRequest } from "fastify";
import type { Classifier } from "../core/model/classifier.js";
import type { Topic } from "../core/result.js";

/** The language asked for by `names`, else the best in Accept-Language that the topics have, else English. */
export function readerLanguage(model: Classifier, { query, headers }: FastifyRequest): string {
  const { names } = query as { names?: string };
  if (names !== undefined) {
    // Refuses a language that the topics lack, even where the answer has no topic.
    model.catalogue.nameOf("", names);
    return names.toLowerCase();
  }
  const wishes = (headers["accept-language"] ?? "").split(",").map((wish) => {
    const [tag = "", weight = "q=1"] = wish
      .trim()
      .toLowerCase()
      .split(/\s*;\s*/, 2);
    return { language: tag.split("-")[0]!, weight: Number(weight.slice(2)) };
  });
  const known = wishes.filter(({ language, weight }) => weight > 0 && model.catalogue.nameLanguages.includes(language));
  return known.sort((a, b) => b.weight - a.weight)[0]?.language ?? "en";
}

/** The directory stores English names, and keeps its own for topics that the model does not know. */
export function nameIn(language: string, model: Classifier, { id, name }: Pick<Topic, "id" | "name">): string {
  return model.catalogue.has(id) ? model.catalogue.nameOf(id, language) : name;
}

export function withNames<Item extends { topics: Topic[] }>(language: string, model: Classifier, item: Item): Item {
  return { ...item, topics: item.topics.map((topic) => ({ ...topic, name: nameIn(language, model, topic) })) };
}
