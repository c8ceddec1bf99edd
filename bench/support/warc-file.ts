import { closeSync, openSync, writeSync } from "node:fs";

/** A WARC record of an HTTP response with this page. */
export function responseRecord(html: string, index: number, url: string = `https://site${index}.example/`): Buffer {
  const block = `HTTP/1.1 200 OK\r\nContent-Type: text/html; charset=utf-8\r\n\r\n${html}`;
  const headers = `WARC-Type: response\r\nWARC-Target-URI: ${url}\r\nContent-Type: application/http; msgtype=response\r\nContent-Length: ${Buffer.byteLength(block)}`;
  return Buffer.from(`WARC/1.1\r\n${headers}\r\n\r\n${block}\r\n\r\n`);
}

/** Repeats the records up to a size on disk, and returns how many it wrote. */
export function writeArchive(path: string, records: readonly Buffer[], megabytes: number): number {
  const file = openSync(path, "w");
  let count = 0;
  for (let size = 0; size < megabytes * 1e6; count++) size += writeSync(file, records[count % records.length]!);
  closeSync(file);
  return count;
}
