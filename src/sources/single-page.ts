import type { InputRow } from "../core/row.js";
import type { OpenFile } from "./open-file.js";
import type { Item } from "./source.js";

export async function* readHtmlFile(file: OpenFile): AsyncGenerator<Item> {
  yield await pageItem(file, (html) => ({ html }));
}

export async function* readTextFile(file: OpenFile): AsyncGenerator<Item> {
  const { StrictDecoder } = await import("./decode-text.js");
  const decoder = new StrictDecoder(file.entry.name, file.head, file.options.encoding);
  yield await pageItem(file, (bytes) => ({ text: decoder.decode(bytes, { isLast: bytes.length < file.maxBytes }) }));
}

async function pageItem(file: OpenFile, contentOf: (bytes: Buffer) => InputRow): Promise<Item> {
  const bytes = await file.bytes.read(file.maxBytes + 1);
  const item: Item = { row: { id: file.entry.name, ...contentOf(bytes.subarray(0, file.maxBytes)) } };
  if (bytes.length > file.maxBytes) item.truncated = true;
  file.storedDone = file.entry.size ?? 0;
  return item;
}
