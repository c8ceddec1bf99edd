import type { Cues } from "../../core/features/kind-signals/cue-signals.js";
import type { KindSignalsOptions } from "../../core/features/kind-signals-featurizer.js";
import type { HeadState } from "../../core/model/head.js";
import { splitWords } from "../../core/text/word-list.js";
import type { CategoryProfile } from "./category-profiles.js";

/** Nobody means a subject by these. `Home`, `News`, `Legal` and `Services` may be either. */
const PLAIN_ROLES = ["about", "contact", "login", "signup", "pricing"];
/** Names of subjects, though a page of some role may have them as its title. */
const SUBJECTS = ["biography", "istoric", "تاریخچه", "rates", "fees", "plans", "planes", "how to", "community"];
const PAGE = "pages?|pagin[aei]|paginas|strank[ay]|seiten?|صفحه|страниц[аы]";
/** Says that a category is a sort of page, as in `Product pages` and `Página de contacto`. */
const SAYS_PAGE = new RegExp(`^(?:${PAGE}) (?:de |di )?| ?(?:${PAGE}|forms?|posts?)$`);
const JOINED = /[,;&+|]| (?:and|or|und|oder|et|ou|y|și|sau|a|nebo) /iu;

const folded = (text: string): string => splitWords(text).join(" ");

/**
 * For each category, the built-in kinds of page that it stands for; none for a subject. Its name, or most of its
 * keywords, must be among the phrases by which the bundled model knows a kind, which are in many languages.
 */
export function kindsOfCategories(categories: readonly CategoryProfile[], head: HeadState): number[][] {
  const kindOf = kindsByPhrase(head);
  const named = categories.map(({ name, keywords, isCatchAll }) => {
    const parts = isCatchAll ? [] : [name.text, ...name.text.split(JOINED)].map(folded);
    const byName = parts.map((part) => kindOf(part) ?? kindOf(part.replace(SAYS_PAGE, "")));
    const isRole = byName[0] !== undefined || (parts.length > 0 && byName.slice(1).every((kind) => kind !== undefined));
    const byKeywords = [...keywords.keys()].map((keyword) => kindOf(folded(keyword)));
    const known = byKeywords.filter((kind) => kind !== undefined);
    const kinds = isRole ? byName : known.length >= Math.max(2, byKeywords.length / 2) ? known : [];
    return {
      kinds: [...new Set(kinds)].filter((kind) => kind !== undefined),
      saysPage: parts.some((part) => SAYS_PAGE.test(part)),
    };
  });
  const roles = named.filter(({ kinds }) => kinds.length > 0);
  const isPlain = (kind: number): boolean => PLAIN_ROLES.includes(head.classes[kind]!);
  const described = categories.filter(({ isCatchAll }) => !isCatchAll).length;
  const isOfRoles = roles.some(({ kinds }) => kinds.some(isPlain)) || roles.length > Math.max(1, described / 2);
  return named.map(({ kinds, saysPage }) => (isOfRoles || saysPage ? kinds : []));
}

function kindsByPhrase({ classes, features }: HeadState): (phrase: string) => number | undefined {
  const cues: Cues = Object.assign(
    {},
    ...features.map(({ state }) => (state as { options: KindSignalsOptions }).options.cues),
  );
  const kinds = new Map<string, number>();
  for (const [kind, id] of classes.entries()) {
    for (const phrase of [id, ...(cues[id]?.split(",") ?? [])]) kinds.set(folded(phrase), kind);
  }
  for (const subject of SUBJECTS) kinds.delete(folded(subject));
  return (phrase) => kinds.get(phrase) ?? kinds.get(phrase.replace(/s$/, ""));
}
