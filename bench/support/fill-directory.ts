import { Random } from "../../dist/core/learners/random.js";
import type { Model } from "../../dist/core/model/model.js";
import { Directory } from "../../dist/directory/directory.js";
import { updateRanksIfDue } from "../../dist/directory/ranks/update-ranks.js";
import { readRows } from "./read-rows.js";

export interface Passage {
  text: string;
  language: string;
}

const SETS = ["text/weborganizer", "text/dmoz-sites", "text/site-categories", "text/wikipedia-articles"];
const NEWS_LANGUAGES = ["ro", "es", "cs", "fa", "tr"];
const PAGE_WORDS = 200;
const PAGES_PER_SITE = 5;
const LINKS_PER_PAGE = 4;
const PAGES_AT_ONCE = 100;

export function readPassages(dataFolder: string): Passage[] {
  const read = (name: string, language: string): Passage[] =>
    readRows(dataFolder, name).map(({ text = "" }) => ({ text, language }));
  return [...SETS.flatMap((name) => read(name, "en")), ...NEWS_LANGUAGES.flatMap((code) => read(`news/${code}`, code))];
}

export function hostOfPage(page: number): string {
  return `site${Math.floor(page / PAGES_PER_SITE)}.example`;
}

function urlOfPage(page: number): string {
  return `https://${hostOfPage(page)}/${page % PAGES_PER_SITE || ""}`;
}

/** Fills up a directory with pages of up to 200 words, each cut at random from a real text, and ranks them. */
export async function fillDirectory(path: string, size: number, passages: Passage[], model: Model): Promise<void> {
  const directory = await Directory.open(path);
  for (let first = (await directory.counts()).pages; first < size; first += PAGES_AT_ONCE) {
    const random = new Random(first);
    const saves = Array.from({ length: Math.min(PAGES_AT_ONCE, size - first) }, (_, at) => {
      const words = passages[random.below(passages.length)]!.text.replaceAll("<", " ").split(/\s+/);
      const start = random.below(Math.max(1, words.length - PAGE_WORDS / 2));
      const title = `${words.slice(start, start + 6).join(" ")} ${first + at}`;
      // Early pages get most links, as a few pages do on the web.
      const targets = Array.from({ length: LINKS_PER_PAGE }, () => Math.floor(size * random.next() ** 3));
      const links = targets.map((target) => `<a href="${urlOfPage(target)}"></a>`).join("");
      const html = `<title>${title}</title><p>${words.slice(start, start + PAGE_WORDS).join(" ")}</p>${links}`;
      const row = { url: urlOfPage(first + at), html };
      return directory.save(model, model.classify(row), { row });
    });
    await Promise.all(saves);
    if (first % 10_000 === 0) console.error(`Stored ${first} of ${size} pages`);
  }
  await updateRanksIfDue(directory);
  await directory.close();
}
