import required from "../required.cjs";
import { fold } from "./fold.js";
import { splitWords, WordList } from "./word-list.js";

/** ISO 639-1 codes, each with the name of its list in the `stopword` package. */
const LISTS =
  "af:afr ar:ara bg:bul bn:ben br:bre ca:cat cs:ces da:dan de:deu el:ell en:eng eo:epo es:spa et:est eu:eus " +
  "fa:fas fi:fin fr:fra ga:gle gl:glg gu:guj ha:hau he:heb hi:hin hr:hrv hu:hun hy:hye id:ind it:ita ja:jpn " +
  "ko:kor ku:kur la:lat lt:lit lv:lav mr:mar nl:nld no:nob pl:pol pt:por ro:ron ru:rus sk:slk sl:slv so:som " +
  "sv:swe sw:swa th:tha tl:tgl tr:tur uk:ukr ur:urd vi:vie yo:yor zh:zho zu:zul";

/** Function words that those lists lack. Negations are left out of the English one, since opinions turn on them. */
const MISSING: Record<string, string> = {
  ca: "d l s m n se ser",
  cs: "aniž bychom jejím jenž jim kterém kterých kterým lze mimo než oproti sebe svou svého svůj této těch těchto všech všechny",
  el: "τη τις τους στα στη στις ένα μια μας σας έχει έχουν ήταν πολύ όπως",
  en:
    "s t ll ve re will shall its she hers ours yours does whom whose when so why against among upon onto within " +
    "without during until whether although unless itself myself herself yourself ourselves themselves",
  es:
    "es son era eran fue fueron ser sido sea será está están estar estaba ha han he has hemos hay había haber este " +
    "estos estas esto esa esos esas aquel aquella todo toda todos todas otra otros otras unos unas algo algún alguna " +
    "algunos algunas cada mismo misma mucho mucha muchos muchas tan tanto así entre hacia según tras ante aunque " +
    "mientras pues sino e u les ellos ellas nosotros usted ustedes os mis tus nuestro nuestra nuestros nuestras",
  et: "ka ning või väga nagu kes veel kuid siis ole",
  fa:
    "این آن است هست هستند بود باشد شد شده شود می نمی ها های ای یک یکی یا هر هم خود دارد دارند کرد کرده کند کنند " +
    "کنید دیگر وی او ما شما من آنها همه نیز",
  fi: "niin jos sitten nyt myös kuin",
  fr: "plus tout après comme si",
  it: "d essere",
  lt: "į yra iš jau šį",
  lv: "kas to tas nav šo ko savu",
  nl: "s wordt worden onze waar",
  pt: "foi foram ser são pode sobre tem todos",
  ro:
    "a o e i l m n s v ai aș ați va vei vom veți vor fi fost fiind era erau fusese avut având avea aveau cea cei cele " +
    "celui celei celor ceea despre într dintr printr printre prin până spre asupra deasupra conform potrivit privind " +
    "își însă însuși însăși sine ci doar fiindcă decât atât atâta atâtea așa astfel apoi atunci foarte încă alt alta " +
    "alte alți alții altul altele altor altă acestui acestei acestor acestuia acesteia acestora acelui acelei acelor " +
    "același aceeași aceiași aceleași celălalt cealaltă ceilalți celelalte câteva câtorva cărora căruia căreia multe " +
    "multor tuturor totul niciun nicio oricărui oricărei anumit anumită anumite tale noi voi dumneata dumneavoastră " +
    "dvs ul ului lea",
  sk: "je si sú ktorá ktoré už viac čo ak len podľa tak by keď nie",
  tl: "pag si lang upang mo nang rin",
  ur: "میں سے کا کو نے اس بھی کر کیا نہیں ان وہ جس کرنے جو گیا اپنے تھا ساتھ یا نہ بعد ہونے گا لیکن سب جب کسی بہت اسے",
};

type StopWords = ReadonlyMap<string, ReadonlySet<string>>;

let published: StopWords | undefined;
let completed: StopWords | undefined;

/** The folded stop words of each language. Models embed what they use of these, so upgrades leave them alone. */
export function loadStopWords(): StopWords {
  completed ??= new Map(
    Array.from(publishedStopWords(), ([language, words]) => [
      language,
      language in MISSING ? new Set([...words, ...splitWords(MISSING[language]!)]) : words,
    ]),
  );
  return completed;
}

/** The lists as the package has them. Languages are told apart by these, and the bundled model is built from them. */
export function publishedStopWords(): StopWords {
  published ??= new Map(
    LISTS.split(" ").map((pair) => {
      const [language, list] = pair.split(":") as [string, string];
      return [language, singleWordsOf(required.stopword()[list]!)];
    }),
  );
  return published;
}

/** The entries that are one word each, folded. Splitting them all at once saves most of the time. */
function singleWordsOf(entries: readonly string[]): Set<string> {
  const text = entries.join("\n");
  const { count, starts, ends } = new WordList().read(text);
  const words = new Set<string>();
  let [word, lineEnd] = [0, 0];
  for (const entry of entries) {
    const first = word;
    lineEnd += entry.length + 1;
    while (word < count && starts[word]! < lineEnd) word++;
    if (word === first + 1) words.add(fold(text.slice(starts[first], ends[first])));
  }
  return words;
}
