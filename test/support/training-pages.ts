import { Random } from "../../src/core/learners/random.js";
import { readWords } from "../../src/core/page/page-words.js";
import { readPage } from "../../src/core/page/read-page.js";
import type { InputRow } from "../../src/core/row.js";

export const TOPIC_WORDS = new Map([
  ["Sports/Tennis", "racket serve volley baseline tiebreak match player coach"],
  ["Sports/Football", "goal striker penalty offside keeper match player coach"],
  ["Cooking", "oven flour butter recipe simmer garlic dough saucepan"],
  ["Banking", "loan deposit interest mortgage savings account credit overdraft"],
]);
const COMMON_WORDS = "today people world little often morning number place story change young street".split(" ");

/** Made-up pages, each from a site of its own: words of the label's topic among words of none. */
export function labelledPages(perLabel: number, seed = 1, topics = TOPIC_WORDS) {
  const random = new Random(seed);
  const pick = (words: string[], count: number) =>
    Array.from({ length: count }, () => words[random.below(words.length)]).join(" ");
  return [...topics].flatMap(([label, text], topic) =>
    Array.from({ length: perLabel }, (_, page) => {
      const words = text.split(" ");
      const head = `<title>${pick(words, 2)}</title><meta name="description" content="${pick(words, 3)}">`;
      const html = `${head}<p>The ${pick(words, 8)} and the ${pick(COMMON_WORDS, 8)}.</p>`;
      return { url: `https://site${seed}x${topic}x${page}.com/`, html, labels: [label] };
    }),
  );
}

/** A string is plain text. */
export function documentOf(row: string | InputRow) {
  const page = readPage(typeof row === "string" ? { text: row } : row);
  return { page, words: readWords(page), language: undefined };
}
