import Papa from "papaparse";
import type { ResultSettings } from "../../pipeline/options.js";
import { csvLine } from "./csv-line.js";
import { resultColumns, Table } from "./result-columns.js";
import type { ResultFormat } from "./result-format.js";

/**
 * `labels` are the model's, for `scores`. `carried` names the input's columns that follow the result's. `onDropped` is
 * told once of each other column.
 */
export function csvFormat(
  settings: ResultSettings & { labels?: readonly string[] },
  carried: readonly string[] = [],
  onDropped?: (name: string) => void,
): ResultFormat {
  const table = new Table(resultColumns(settings, settings.labels ?? []), carried, onDropped);
  const { names } = table;
  return {
    header: csvLine(names),
    quoted: true,
    render: (result, columns) => csvLine(table.cellsOf({ result, columns }, ([, value]) => String(value))),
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
