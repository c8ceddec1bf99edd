import Papa from "papaparse";
import type { Result } from "../../core/result.js";
import type { ResultSettings } from "../../pipeline/options.js";
import { type CsvValue, csvLine } from "./csv-line.js";
import { bestTopic, type ResultFormat } from "./result-format.js";

type Columns = Record<string, (result: Result) => CsvValue>;

const list = (values: readonly string[] = []): string => [...new Set(values)].join("|");

/** Their order is a contract: new columns go at the end. */
const COLUMNS: Columns = {
  id: (result) => result.id,
  url: (result) => result.url,
  status: (result) => result.status,
  topic: (result) => bestTopic(result)?.id,
  score: (result) => bestTopic(result)?.score,
  other_topics: (result) => list(result.topics.slice(bestTopic(result) ? 1 : 0).map((topic) => topic.id)),
  kind: (result) => result.kind?.id,
  language: (result) => result.language,
  title: (result) => result.title,
  final_url: (result) => result.finalUrl,
  error: (result) => result.error?.code,
  error_message: (result) => result.error?.message,
  http_status: (result) => result.httpStatus,
  topic_name: (result) => bestTopic(result)?.name,
  warnings: (result) => list(result.warnings),
  model: (result) => result.model,
};

const IAB_COLUMNS: Columns = {
  iab_v3: (result) => list(bestTopic(result)?.iab?.v3),
  iab_v1: (result) => list(bestTopic(result)?.iab?.v1),
};

const EVIDENCE_COLUMNS: Columns = { evidence: (result) => list(result.evidence?.map((word) => word.text)) };

/** They came after the first release, so they follow even the input's columns. */
const SITE_COLUMNS: Columns = {
  site_topic: (result) => result.siteTopics?.[0]?.id,
  site_score: (result) => result.siteTopics?.[0]?.score,
};

/** `carried` names the input's columns that follow the result's. `onDropped` is told once of each other column. */
export function csvFormat(
  settings: ResultSettings,
  carried: readonly string[] = [],
  onDropped?: (name: string) => void,
): ResultFormat {
  const columns = { ...COLUMNS, ...(settings.iab && IAB_COLUMNS), ...(settings.explain && EVIDENCE_COLUMNS) };
  const names = Object.keys(columns);
  const getters = Object.values(columns);
  const carriedKeys = numbered(carried);
  const known = new Set(carriedKeys);
  const taken = new Set([...names, ...Object.keys(SITE_COLUMNS)]);
  for (let name of carriedKeys) {
    while (taken.has(name.toLowerCase())) name = `input_${name}`;
    taken.add(name.toLowerCase());
    names.push(name);
  }
  names.push(...Object.keys(SITE_COLUMNS));
  const siteGetters = Object.values(SITE_COLUMNS);
  return {
    header: csvLine(names),
    quoted: true,
    render(result, given = []) {
      const values = new Map(numbered(given.map(([name]) => name)).map((key, at) => [key, given[at]![1]]));
      for (const key of values.keys()) {
        if (!known.has(key)) onDropped?.(key);
        known.add(key);
      }
      return csvLine([
        ...getters.map((get) => get(result)),
        ...carriedKeys.map((key) => values.get(key)),
        ...siteGetters.map((get) => get(result)),
      ]);
    },
    read(record, of) {
      // Through UTF-8, as the record has been: that changes half a surrogate pair.
      const start = of && Buffer.from(csvLine([of.id, of.url, ""]).slice(0, -1)).toString();
      const [cells] = Papa.parse<string[]>(record, { delimiter: ",", newline: "\n" }).data;
      if (cells?.length !== names.length || (start && !Buffer.from(record).toString().startsWith(start)))
        return undefined;
      const cell = (name: string): string | undefined => cells[names.indexOf(name)] || undefined;
      return { status: cell("status") ?? "", topic: cell("topic"), errorCode: cell("error") };
    },
  };
}

/** Tells columns of one name apart: `note`, `note_2`. */
function numbered(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name}_${count}` : name;
  });
}
