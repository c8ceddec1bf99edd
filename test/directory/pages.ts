import type { Result } from "../../src/core/result.js";
import type { Directory } from "../../src/directory/directory.js";

export const MODEL = {
  id: "model-1",
  name: "test-1",
  labels: [
    ...["education", "education/universities", "education/schools", "gambling", "gambling/casino", "gambling/poker"],
    ...["sports", "sports/tennis", "sports/football", "food", "food/recipes", "vehicles"],
  ],
};

interface Options extends Partial<Result> {
  score?: number;
  links?: string[];
}

export function resultOf(url: string, topic: string, { score = 0.9, links: _, ...rest }: Options = {}): Result {
  const topics = topic ? [{ id: topic, name: topic, score }] : [];
  return { url, status: "ok", language: "en", topics, warnings: [], model: MODEL.name, ...rest };
}

/** Stores a small page with a given answer, so that these tests need no model. */
export function store(directory: Directory, url: string, topic: string, text = `All of ${url}`, options: Options = {}) {
  const links = (options.links ?? []).map((link) => `<a href="${link}">more</a>`).join(" ");
  const html = `<title>${options.title ?? ""}</title><p>${text}</p><p>${links}</p>`;
  return directory.save(MODEL, resultOf(url, topic, options), { row: { url, html } });
}

/** A model that gives every query one topic. */
export function answering(id: string, score = 0.9) {
  return { classify: () => resultOf("", id, { score }) };
}

export async function found(directory: Directory, query: string, options = {}) {
  return (await directory.search(query, options)).hits.map((hit) => hit.url);
}

export async function topicOfSite(directory: Directory, address: string) {
  return (await directory.lookUp(address))?.site?.topics[0]?.id;
}
