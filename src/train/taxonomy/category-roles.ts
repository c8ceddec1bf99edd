import type { HeadState } from "../../core/model/head.js";
import { cuesOf, PLAIN_ROLES } from "../../core/model/plain-roles.js";
import { splitWords } from "../../core/text/word-list.js";
import type { CategoryProfile } from "./category-profiles.js";

/** Names of subjects, though a page of some role may have them as its title. */
const SUBJECTS = ["biography", "istoric", "تاریخچه", "rates", "fees", "plans", "planes", "how to", "community"];
const PAGE = "pages?|pagin[aei]|paginas|strank[ay]|seiten?|صفحه|страниц[аы]";
/** Says that a category is a sort of page, as in `Product pages` and `Página de contacto`. */
const SAYS_PAGE = new RegExp(`^(?:${PAGE}) (?:de |di )?| ?(?:${PAGE}|forms?|posts?)$`);
const JOINED = /[,;&+|]| (?:and|or|und|oder|et|ou|y|și|sau|a|nebo) /iu;

const folded = (text: string): string => splitWords(text).join(" ");

/** The kinds that a category's words name. */
interface Mentions {
  /** By its whole name, or by every part of it; or else by most of its keywords. */
  readonly meant: readonly number[];
  /** By any keyword. */
  readonly touched: readonly number[];
  readonly saysPage: boolean;
}

/**
 * For each category, the built-in kinds of page that it stands for; none for a subject. Its words must be among the
 * phrases by which the bundled model knows a kind, which are in many languages. The other categories settle doubts.
 */
export function kindsOfCategories(categories: readonly CategoryProfile[], head: HeadState): (readonly number[])[] {
  const kindOf = kindsByPhrase(head);
  const isPlain = (kind: number): boolean => PLAIN_ROLES.includes(head.classes[kind]!);
  const all = categories.map((category) => mentionsOf(category, kindOf));
  const described = categories.filter(({ isCatchAll }) => !isCatchAll).length;
  const likely = all.filter(({ meant, touched }) => meant.length > 0 || touched.some(isPlain)).length;
  const areMostRoles = likely > Math.max(1, described / 2);
  const hasPlainRole = all.some(({ meant }) => meant.some(isPlain));
  return all.map(({ meant, touched, saysPage }) => {
    if (areMostRoles) return meant.length > 0 ? meant : touched.filter(isPlain);
    return hasPlainRole || saysPage ? meant : [];
  });
}

function mentionsOf({ name, keywords }: CategoryProfile, kindOf: (phrase: string) => number | undefined): Mentions {
  const kindsOf = (phrases: readonly string[]): number[] =>
    phrases
      .map((phrase) => kindOf(phrase) ?? kindOf(phrase.replace(SAYS_PAGE, "")))
      .filter((kind) => kind !== undefined);
  const parts = name.split(JOINED).map(folded);
  const [ofWhole, ofParts] = [kindsOf([folded(name)]), kindsOf(parts)];
  const touched = kindsOf([...keywords.keys()].map(folded));
  const ofKeywords = touched.length >= Math.max(2, keywords.size / 2) ? touched : [];
  const meant = ofWhole.length > 0 ? ofWhole : ofParts.length === parts.length ? ofParts : ofKeywords;
  return { meant, touched, saysPage: parts.some((part) => SAYS_PAGE.test(part)) };
}

function kindsByPhrase(head: HeadState): (phrase: string) => number | undefined {
  const cues = cuesOf(head);
  const kinds = new Map<string, number>();
  for (const [kind, id] of head.classes.entries()) {
    for (const phrase of [id, ...(cues[id]?.split(",") ?? [])]) kinds.set(folded(phrase), kind);
  }
  for (const subject of SUBJECTS) kinds.delete(folded(subject));
  return (phrase) => kinds.get(phrase) ?? kinds.get(phrase.replace(/s$/, ""));
}
