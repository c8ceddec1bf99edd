import { PhraseIndex } from "../text/phrase-index.js";
import { WordList } from "../text/word-list.js";
import type { Page } from "./page.js";

const ADULT_RATING = /RTA-5042-1996-1400-1577-RTA|\b(?:adults?|mature|restricted|xxx|porn)\b|\b18\s?\+/i;
/** Characters of text above which a page is more than a gate. */
const LONGEST_GATE = 2500;
const AGE = /18|21|۱۸/;

/** Addressed to the visitor, unlike a report on age checks. */
const AGE_QUESTIONS = `i am 18, i'm 18, i am over 18, i'm over 18, i am at least 18, are you 18, are you over 18, you must be 18,
  you must be over 18, you must be at least 18, you are 18, you are over 18, you are at least 18, you are under 18, i am 21, you must be 21,
  am peste 18, am 18 ani, am împlinit 18, ai peste 18, aveți peste 18, soy mayor de 18, tengo 18, tengo más de 18, eres mayor de 18,
  je mi 18, je mi více než 18, bylo vám 18, je vám 18, 18 سال دارم, ich bin 18, ich bin über 18, ich bin mindestens 18, j'ai 18, j'ai plus de 18,
  ho 18, ho più di 18, tenho 18, sou maior de 18, ik ben 18, mam 18, mam ukończone 18, мне есть 18, мне исполнилось 18, 我已满18, 18歳以上です`;
/** A brewery or a bookmaker asks for an age too, but warns of none of these. */
const ADULT_MATERIAL = `sexually explicit, explicit sexual, adult content, adult material, adult entertainment, adult website, adult oriented,
  pornographic, porn, porno, xxx, conținut pentru adulți, sexual explicit, pornografic, pornografice, contenido para adultos,
  sexualmente explícito, pornográfico, obsah pro dospělé, erotický obsah, sexuálně explicitní, pornografický, محتوای بزرگسالان,
  inhalte für erwachsene, pornografische, erotische inhalte, contenu pour adultes, sexuellement explicite, pornographique,
  contenuti per adulti, conteúdo adulto, treści erotyczne, порно, 成人内容, アダルト`;
const BOTH = 0b11;

let gatePhrases: PhraseIndex | undefined;

/** Whether a page calls itself adult: by the RTA label, a `rating` meta tag, or an age gate that warns of sexual content. */
export function declaresAdult(page: Page): boolean {
  return ADULT_RATING.test(page.metadata.rating) || isAdultGate(page);
}

function isAdultGate({ text, markup }: Page): boolean {
  if (markup.elementCount === 0 || text.length > LONGEST_GATE || !AGE.test(text)) return false;
  gatePhrases ??= new PhraseIndex([AGE_QUESTIONS, ADULT_MATERIAL]);
  const words = new WordList().read(text);
  let found = 0;
  for (let word = 0; word < words.count; word++) found |= gatePhrases.groupsAt(words.hashes, word, words.count);
  return found === BOTH;
}
