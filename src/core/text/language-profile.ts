import { hashText } from "./hash.js";
import { HashIndex } from "./hash-index.js";
import type { Spelling } from "./spelling.js";
import { publishedStopWords } from "./stop-words.js";

/** Which languages each function word belongs to. Every model stores its own, so that its answers never move. */
export type LanguageProfile = {
  readonly languages: readonly string[];
  /** A `HashIndex` from a word to its place in `owners`. */
  readonly words: Int32Array;
  /** For each word, how many languages have it and then their indices. */
  readonly owners: Uint8Array;
  /** Trained on much text, for the bundled model. For a script that has one, it decides in place of function words. */
  readonly spellings?: readonly Spelling[];
};

/** Frequent words that the published stop lists lack, folded. */
const MORE_WORDS: Record<string, string> = {
  en: "will not when its just so no why new best get free use using don home contact read learn sign password shop",
  ro: "si in sa pentru fost dupa catre prin produse pret acasa despre stiri",
  es: "de que y el los las del al es su sus este esta mas tambien fue son inicio",
  pt: "nao sao voce uma do da dos das em no na ao mais foi",
  fr: "de des les et est une un du pour sur au aux votre vous accueil",
  it: "di che il per non con della del sono gli le una nel alla piu",
  cs: "se na je pro jsou ktery ktere byl jako nebo take jsem muze",
  sk: "sa na je pre su ktory ktore bol ako alebo aj som moze",
  da: "og af til pa ikke det er med som vaere hvad efter meget nogle",
  no: "og av til pa ikke det er med som vaere hva etter mye noen",
  sv: "och att inte ar for till pa av",
  fa: "و در به از که را این است با برای های می ها شد کرد",
  ar: "فی من علی الی ان عن التی الذی هذا",
  uk: "і та що це для від або як із але його",
  ru: "и что это для от или как из но его",
  tr: "ve bir bu icin ile da de olarak daha cok",
  ur: "کے کی کا میں ہے ہیں اور سے کو نے پر کہ یہ بھی نہیں تھا تھی گیا ایک اس ان وہ جو لیے ساتھ کیا ہو کر",
  sr: "и у је да се на за су од са не што као из али или који која које све био била ће још када како може сам то по до ни",
  id: "karena bisa yaitu uang kantor informasi kabupaten kualitas gratis saat merupakan sih aja nggak tim",
  ms: "kerana boleh iaitu wang pejabat maklumat kerajaan kualiti percuma semasa merupakan sahaja mahu bahawa pula nak ni tu",
  la: "lorem ipsum dolor amet consectetur adipiscing elit eiusmod tempor incididunt pellentesque vestibulum mauris",
  pl: "i w na z sie do nie jest ze dla oraz",
};

export function buildLanguageProfile(): LanguageProfile {
  const lists = publishedStopWords();
  // Malay has nearly all the function words of Indonesian.
  const malay = [...lists.get("id")!].filter((word) => !MORE_WORDS.id!.split(" ").includes(word));
  const stopWords = new Map<string, Iterable<string>>([...lists, ["ms", malay], ["sr", []]]);
  const ownersByWord = new Map<number, number[]>();
  [...stopWords].forEach(([language, words], index) => {
    for (const word of new Set([...words, ...(MORE_WORDS[language]?.split(" ") ?? [])])) {
      if (/\d/.test(word)) continue;
      const hash = hashText(word);
      ownersByWord.set(hash, [...(ownersByWord.get(hash) ?? []), index]);
    }
  });
  const owners: number[] = [];
  const places = new Map<number, number>();
  for (const [hash, indices] of ownersByWord) {
    places.set(hash, owners.length);
    owners.push(indices.length, ...indices);
  }
  return { languages: [...stopWords.keys()], words: HashIndex.of(places).slots, owners: Uint8Array.from(owners) };
}
