import required from "../required.cjs";
import { splitWords } from "./word-list.js";

/** ISO 639-1 codes, each with the name of its list in the `stopword` package. */
const LISTS =
  "af:afr ar:ara bg:bul bn:ben br:bre ca:cat cs:ces da:dan de:deu el:ell en:eng eo:epo es:spa et:est eu:eus " +
  "fa:fas fi:fin fr:fra ga:gle gl:glg gu:guj ha:hau he:heb hi:hin hr:hrv hu:hun hy:hye id:ind it:ita ja:jpn " +
  "ko:kor ku:kur la:lat lt:lit lv:lav mr:mar nl:nld no:nob pl:pol pt:por ro:ron ru:rus sk:slk sl:slv so:som " +
  "sv:swe sw:swa th:tha tl:tgl tr:tur uk:ukr ur:urd vi:vie yo:yor zh:zho zu:zul";

let loaded: Map<string, Set<string>> | undefined;

/** The folded stop words of each language. Models embed what they use of these, so upgrades leave them alone. */
export function loadStopWords(): Map<string, Set<string>> {
  loaded ??= foldLists();
  return loaded;
}

function foldLists(): Map<string, Set<string>> {
  const lists = required.stopword();
  return new Map(
    LISTS.split(" ").map((pair) => {
      const [language, list] = pair.split(":") as [string, string];
      const singleWords = lists[list]!.map(splitWords).filter((words) => words.length === 1);
      return [language, new Set(singleWords.flat())];
    }),
  );
}
