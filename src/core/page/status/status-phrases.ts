import { PhraseIndex } from "../../text/phrase-index.js";
import { BLOCKED_PAIRS, BLOCKED_PHRASES } from "./blocked-phrases.js";
import { ERROR_PHRASES } from "./error-phrases.js";
import { ACCOUNT_PHRASES, PARKED_PHRASES } from "./parked-phrases.js";

/** The wording of one sort of page that stands in for content. Commas separate the phrases. */
export interface StatusPhrases {
  /** They count only as a whole title or heading, or a whole part of one. */
  readonly names: string;
  /** What such a page tells its visitor. */
  readonly statements: string;
  /** Common on such pages and on others, so they only add to a name or a statement. */
  readonly hints: string;
}

/** Of equal scores, the earlier status wins. */
export const STAND_INS = [
  { status: "blocked", phrases: BLOCKED_PHRASES },
  { status: "parked", phrases: PARKED_PHRASES },
  { status: "error-page", phrases: ERROR_PHRASES },
] as const satisfies readonly { status: string; phrases: StatusPhrases }[];

/** In a title, these mark a page that discusses errors, captchas or domains. */
const EXPLAINING = `how to, how do, how does, how can, what is, what are, what does, why, fix, fixing, solved, guide, tutorial, explained,
  examples, meaning, tips, troubleshooting, template, templates, cum să, cum se, ce este, ce înseamnă, ghid, cómo, qué es, qué significa, guía,
  jak, co je, co znamená, návod, چیست, چگونه, رفع, آموزش, was ist, was bedeutet, beheben, anleitung, comment, come, как, что такое`;

/** In the text, these speak of a wall or an error from the outside. */
const DISCUSSING = `status code, response code, indicates, means that, for example, for instance, typically, usually, often, visitors, users,
  search engines, developers, known as, is called, refers to, this article, de exemplu, înseamnă, vizitatorii, utilizatorii, por ejemplo, significa,
  usuarios, visitantes, například, znamená, uživatelé, návštěvníci, برای مثال, کاربران, معمولا, zum beispiel, bedeutet, statuscode, besucher`;

/** Lines that a script shell shows in place of content. */
const NOTICES = `javascript, js, loading, please wait, redirecting, skip to, create react app, web site created using, vite, react app,
  frames, your browser, untitled, se încarcă, cargando, načítání, načítám, بارگذاری, جاوا اسکریپت, جاوااسکریپت, wird geladen, chargement,
  caricamento, carregando, загрузка, 加载中, 読み込み中`;

/** Each status has three bits in the index, in this order. */
export const [NAME, STATEMENT, HINT] = [1, 2, 4];
export const BITS_PER_STATUS = 3;
export const EXPLAINS = 1 << (BITS_PER_STATUS * STAND_INS.length);
export const DISCUSSES = EXPLAINS << 1;
export const NOTICE = DISCUSSES << 1;
export const ACCOUNT = NOTICE << 1;
/** The first of two bits for each of `BLOCKED_PAIRS`. */
export const FIRST_HALF = ACCOUNT << 1;

let index: PhraseIndex | undefined;

/** Built on first use: a page with plenty of text never needs it. */
export function statusPhrases(): PhraseIndex {
  index ??= new PhraseIndex([
    ...STAND_INS.flatMap(({ phrases }) => [phrases.names, phrases.statements, phrases.hints]),
    EXPLAINING,
    DISCUSSING,
    NOTICES,
    ACCOUNT_PHRASES,
    ...BLOCKED_PAIRS.flat(),
  ]);
  return index;
}
