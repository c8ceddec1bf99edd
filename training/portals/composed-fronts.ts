import { Random } from "../../dist/core/learners/random.js";
import { rootOf } from "../../dist/core/model/label-tree.js";
import type { InputRow } from "../../dist/core/row.js";
import { labelledById, writtenIn } from "../topics/labelled-texts.js";

export interface ComposedFront {
  readonly row: InputRow;
  /** That of a portal, or none. */
  readonly topic: string | undefined;
}

interface Item {
  readonly text: string;
  readonly topic: string;
  readonly kind: string;
}

/** What a front page lists, and the topics of which its title may be one. */
interface Plan {
  readonly topic?: string;
  readonly kinds: readonly string[];
  /** A root that is named twice is drawn twice as often. */
  readonly roots: readonly string[];
  readonly titles: readonly string[];
}

const words = (text: string): string[] => text.split(" ");
const NEWS = words(
  "politics politics politics law law sports sports business business entertainment entertainment news news health " +
    "society technology finance science education travel arts vehicles food",
);
const WARES = words("fashion fashion technology technology home home games books sports health food animals vehicles");
const SMALL_ADS = words("vehicles vehicles real-estate real-estate jobs jobs home home technology animals fashion");
/** Their front pages list news of many subjects too. */
const INSTITUTIONS = words(
  "education/universities education/schools politics/government politics/elections-parties reference/libraries " +
    "reference/encyclopedias society/charities books/publishing-bookshops business/marketing travel/destinations",
);
const PORTALS: Plan[] = [
  { topic: "news/general", kinds: ["article"], roots: NEWS, titles: ["news/general"] },
  { topic: "news/general", kinds: ["article"], roots: NEWS, titles: ["news/general"] },
  { topic: "shopping/marketplaces", kinds: ["product"], roots: WARES, titles: ["shopping/marketplaces"] },
  { topic: "shopping/classifieds", kinds: ["product", "listing"], roots: SMALL_ADS, titles: ["shopping/classifieds"] },
];
const ROUNDS = { en: 120, other: 10 };
const PRICES = ["$", "€", "£"];

/** Front pages made of the openings of real texts: for each portal, one on a single subject, and some institutions. */
export function* composedFronts(dataFolder: string): Generator<ComposedFront> {
  const random = new Random(1);
  const draw = <Value>(values: readonly Value[]): Value => values[random.below(values.length)]!;
  const titles = writtenIn("titles");
  for (const [language, items] of itemsByLanguage(dataFolder)) {
    const ownTitles = titles.filter((title) => title.language === language);
    const compose = (plan: Plan, isTitled: boolean): ComposedFront[] => {
      const fitting = items.filter(({ kind }) => plan.kinds.includes(kind));
      const listed = Array.from({ length: 6 + random.below(24) }, () => draw(plan.roots)).flatMap(
        (root) => draw(fitting.filter(({ topic }) => rootOf(topic) === root)) ?? [],
      );
      const named = ownTitles.filter(({ topics }) => plan.titles.some((title) => topics[0]?.startsWith(title)));
      const title = isTitled ? draw(named)?.text : undefined;
      const distinct = [...new Set(listed)];
      return distinct.length < 5 ? [] : [{ row: frontOf(title, distinct, random), topic: plan.topic }];
    };
    for (let round = 0; round < (language === "en" ? ROUNDS.en : ROUNDS.other); round++) {
      for (const portal of PORTALS) {
        const root = draw(portal.roots.filter((one) => one !== "news"));
        // A site on one subject strays from it now and then.
        const roots = [root, root, root, root, root, draw(portal.roots)];
        yield* compose(portal, random.next() < 0.5);
        yield* compose({ kinds: portal.kinds, roots, titles: [root] }, random.next() < 0.5);
      }
      const institution = draw(INSTITUTIONS);
      const roots = [...NEWS, ...NEWS.map(() => rootOf(institution))];
      yield* compose({ kinds: ["article"], roots, titles: [institution] }, true);
    }
  }
}

function itemsByLanguage(dataFolder: string): Map<string, Item[]> {
  const items = new Map<string, Item[]>();
  const texts = [
    ...labelledById(dataFolder, "web/unlabelled", "web"),
    ...labelledById(dataFolder, "text/genres", "genres"),
  ];
  for (const { row, kind = "", topics } of texts) {
    if (!row.lang || !row.text || topics.length === 0) continue;
    if (!items.has(row.lang)) items.set(row.lang, []);
    items.get(row.lang)!.push({ text: row.text, topic: topics[0]!, kind });
  }
  return items;
}

/** As linked headings, or as text on one line or many. */
function frontOf(title: string | undefined, items: readonly Item[], random: Random): InputRow {
  const length = 45 + random.below(110);
  const currency = PRICES[random.below(2 * PRICES.length)];
  const lines = items.map(({ text, kind }) => {
    const opening = text.slice(0, length).replace(/\s\S{0,15}$/, "");
    const price = currency && kind !== "article" ? ` ${currency}${5 + random.below(400)}` : "";
    return opening.replace(/[\s<&]+/g, " ") + price;
  });
  const form = random.below(4);
  if (form < 2) return { title, text: lines.join(form === 0 ? " " : "\n") };
  const cards = lines.map((line, at) => `<h3><a href="/${at}">${line}</a></h3>`);
  return { html: `<title>${title ?? ""}</title><main>${cards.join("")}</main>` };
}
