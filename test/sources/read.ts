import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { openSources } from "../../src/sources/open-sources.js";
import type { Input, Item, SourceOptions } from "../../src/sources/source.js";
import { scratchFolder } from "../support/scratch-folder.js";

export async function itemsOf(inputs: Input[], options?: SourceOptions) {
  const items: Item[] = [];
  for await (const item of await openSources(inputs, options)) items.push(item);
  return items;
}

export function read(name: string, content: string | Uint8Array, options?: SourceOptions) {
  return itemsOf([{ name, bytes: Buffer.from(content) }], options);
}

/** Each item's row, or its failure's code. */
export async function rowsOf(name: string, content: string | Uint8Array, options?: SourceOptions) {
  return (await read(name, content, options)).map((item) => item.failure?.code ?? item.row);
}

/** A scratch folder with these files; a name that ends in a slash is an empty folder. */
export function folderWith(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(name.endsWith("/") ? path : dirname(path), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(path, content);
  }
  return folder;
}

export const htmlOf = (item?: Item) => Buffer.from(item?.row.html ?? "").toString();

/** A Zstandard frame of raw blocks, since Node 20 has no encoder. */
export function zstdOf(text: string) {
  const bytes = Buffer.from(text);
  const parts = [Buffer.from("28b52ffd0058", "hex")];
  for (let start = 0; start < bytes.length; start += 1000) {
    const block = bytes.subarray(start, start + 1000);
    const header = Buffer.alloc(3);
    header.writeUIntLE(block.length * 8 + Number(start + 1000 >= bytes.length), 0, 3);
    parts.push(header, block);
  }
  return Buffer.concat(parts);
}
