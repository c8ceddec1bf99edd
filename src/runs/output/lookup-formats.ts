import type { LookupOptions, LookupResult } from "../../sites/lookup.js";
import { type CsvValue, csvLine } from "./csv-line.js";
import { holdsResults, jsonLine, type OutputFormat } from "./result-format.js";
import { resultAsText, terminalText } from "./text-format.js";

interface LookupFormat {
  header: string;
  render(result: LookupResult): string;
}

type Columns = Record<string, (result: LookupResult) => CsvValue>;

/** Their order is a contract: new columns go at the end. */
const COLUMNS: Columns = {
  id: ({ id }) => id,
  url: ({ url }) => url,
  status: ({ status }) => status,
  topic: ({ topics }) => topics[0]?.id,
  score: ({ topics }) => topics[0]?.score,
  basis: ({ basis }) => basis,
  host: ({ host }) => host,
  list: ({ list }) => list,
  risks: ({ risks }) => risks?.map(({ id }) => id).join("|"),
  topic_name: ({ topics }) => topics[0]?.name,
  error: ({ error }) => error?.code,
};

const IAB_COLUMNS: Columns = {
  iab_v3: ({ topics }) => topics[0]?.iab?.v3.join("|"),
  iab_v1: ({ topics }) => topics[0]?.iab?.v1.join("|"),
};

const GROUNDS = {
  correction: "corrected by a person",
  directory: "from the directory",
  list: "from the bundled table",
  name: "guessed from the name",
};

export function lookupFormat(format: OutputFormat, { iab }: LookupOptions, colour: boolean): LookupFormat {
  if (format === "jsonl") return { header: "", render: jsonLine };
  if (format === "text") return { header: "", render: (result) => resultAsText(result, colour) + groundsLine(result) };
  const columns = { ...COLUMNS, ...(iab && IAB_COLUMNS) };
  const getters = Object.values(columns);
  return { header: csvLine(Object.keys(columns)), render: (result) => csvLine(getters.map((get) => get(result))) };
}

/** Whether a file that begins so is the output of an earlier look-up, as opposed to that of a long run. */
export function holdsLookups(start: string): boolean {
  if (start.startsWith("{")) return /^[^\n]*"warnings":\[\],"model":"sites-\d+"/.test(start);
  if (start.startsWith(Object.keys(COLUMNS).join())) return true;
  return holdsResults(start) && Object.values(GROUNDS).some((grounds) => start.includes(`\n  ${grounds}`));
}

function groundsLine({ basis, host, list }: LookupResult): string {
  if (!basis) return "";
  const grounds = list === undefined ? GROUNDS[basis] : `from the list ${list}`;
  return `  ${terminalText(`${grounds}: ${host}`)}\n`;
}
