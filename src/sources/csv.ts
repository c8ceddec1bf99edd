import { isBlank } from "./cell.js";
import { type CsvRecord, CsvSplitter } from "./csv-splitter.js";
import { findSeparator, SEPARATOR_LINE } from "./find-separator.js";
import { SAMPLE_ROWS, SNIFF_BYTES } from "./limits.js";
import type { OpenFile } from "./open-file.js";
import { readLines } from "./read-lines.js";
import { readTable, type TableRow } from "./read-table.js";
import { sampleOf } from "./sample-of.js";
import type { Item } from "./source.js";

/** The fence around a table that was copied from Markdown. */
const CODE_FENCE = /^```\w*$/;

export function readCsv(file: OpenFile): AsyncIterable<Item> {
  return readTable(csvRows(file), file);
}

async function* csvRows(file: OpenFile): AsyncGenerator<TableRow> {
  let lineCount = 0;
  const { sample, all } = await sampleOf(readLines(file), (lines) => {
    lineCount += lines.length;
    return lineCount >= SAMPLE_ROWS || (lineCount > 1 && file.storedRead() > SNIFF_BYTES);
  });
  const firstLines = sample.flat().slice(0, SAMPLE_ROWS);
  const texts = firstLines.map(({ text = "" }) => text.slice(0, SNIFF_BYTES));
  const separator = findSeparator(texts, file.options);
  const splitter = new CsvSplitter(separator);

  function* rowsOf(records: Iterable<CsvRecord>): Generator<TableRow> {
    for (const { line, cells, failure } of records) {
      const isDeclaration = line.number === 1 && SEPARATOR_LINE.test(line.text ?? "");
      if (!failure && (isDeclaration || cells.every(isBlank) || CODE_FENCE.test(line.text ?? ""))) continue;
      yield { cells, failure, separator, place: `${file.entry.name}, line ${line.number}`, storedEnd: line.storedEnd };
    }
  }
  for await (const lines of all) {
    for (const line of lines) for (const row of rowsOf(splitter.push(line))) yield row;
  }
  yield* rowsOf(splitter.flush());
}
