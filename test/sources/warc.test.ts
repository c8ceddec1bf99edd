import { createHash } from "node:crypto";
import { brotliCompressSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { WARCRecord, WARCSerializer } from "warcio";
import { htmlOf, read, zstdOf } from "./read.js";

const PAGE = "<html><title>Tennis</title><p>Five sets.";

function record(type: string, target: string, block: string | Buffer, { extra = "", lengthError = 0 } = {}) {
  const length = Buffer.byteLength(block) + lengthError;
  const head = `WARC/1.0\r\nWARC-Type: ${type}\r\nWARC-Target-URI: ${target}\r\n${extra}Content-Length: ${length}\r\n\r\n`;
  return Buffer.concat([head, block, "\r\n\r\n"].map((part) => Buffer.from(part)));
}

function response(
  target: string,
  body: string | Buffer = PAGE,
  { headers = "", status = 200, extra = "", lengthError = 0 } = {},
) {
  const head = `HTTP/1.1 ${status} X\r\nContent-Type: text/html\r\n${headers}\r\n`;
  return record("response", target, Buffer.concat([Buffer.from(head), Buffer.from(body)]), { extra, lengthError });
}

const [A, B, C] = ["a", "b", "c"].map((host) => response(`http://${host}.com/`)) as [Buffer, Buffer, Buffer];
const outline = async (...parts: Buffer[]) =>
  (await read("x.warc", Buffer.concat(parts))).map((item) => item.failure?.code ?? item.row.url);

test("an archive that warcio wrote is read, with its ids, statuses and content types", async () => {
  const httpHeaders = { "Content-Type": "text/html; charset=windows-1250" };
  const body = Buffer.from([0x3c, 0x70, 0x3e, 0xba]);
  const written = WARCRecord.create({ url: "http://a.com/", type: "response", httpHeaders }, [body]);
  const [item] = await read("x", await WARCSerializer.serialize(written, { gzip: true }));
  expect(item).toEqual({
    row: { id: written.warcHeader("WARC-Record-ID"), url: "http://a.com/", html: body },
    httpStatus: 200,
    contentType: "text/html; charset=windows-1250",
  });
});

test("plain, gzipped by record, gzipped as one stream and padded archives give the same pages", async () => {
  const expected = ["http://a.com/", "http://b.com/"];
  expect(await outline(A, B)).toEqual(expected);
  expect(await outline(gzipSync(A), gzipSync(B))).toEqual(expected);
  expect(await outline(gzipSync(Buffer.concat([A, B])))).toEqual(expected);
  expect(await outline(gzipSync(A), Buffer.alloc(9), gzipSync(B), Buffer.alloc(9))).toEqual(expected);
});

test("brackets and spaces in a target are mended", async () => {
  expect(await outline(response("<http://a.com/>"), response("http://a.com/b c"))).toEqual([
    "http://a.com/",
    "http://a.com/b%20c",
  ]);
});

const chunked = (body: Buffer) =>
  Buffer.concat(
    ["5\r\n", body.subarray(0, 5), `\r\n${(body.length - 5).toString(16)}\r\n`, body.subarray(5), "\r\n0\r\n\r\n"].map(
      (part) => Buffer.from(part),
    ),
  );

test.each<[string, string, string | Buffer]>([
  ["chunked", "Transfer-Encoding: chunked\r\n", chunked(Buffer.from(PAGE))],
  ["Brotli", "Content-Encoding: br\r\n", brotliCompressSync(PAGE)],
  ["chunked and gzipped", "transfer-encoding: chunked\r\ncontent-encoding: gzip\r\n", chunked(gzipSync(PAGE))],
  ["stored plain under its old headers", "Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n", PAGE],
])("a body that is %s is read", async (_, headers, body) => {
  expect(htmlOf((await read("x.warc", response("http://a.com/", body, { headers })))[0])).toBe(PAGE);
});

test("a WET record is text", async () => {
  const wet = record("conversion", "http://a.com/", "Știri <b>", { extra: "Content-Type: text/plain\r\n" });
  expect((await read("x.warc.wet.gz", gzipSync(wet)))[0]?.row).toEqual({ url: "http://a.com/", text: "Știri <b>" });
});

test("requests, revisits and crawler logs give no rows; redirects and PDFs give failed ones", async () => {
  expect(
    await outline(
      record("request", "http://a.com/", "GET / HTTP/1.1\r\n\r\n"),
      record("revisit", "http://a.com/", ""),
      record("resource", "<metadata://wget/log>", "log"),
      record("response", "dns:a.com", "a.com. A"),
      response("http://a.com/", "", { status: 301 }),
      response("http://a.com/", "%PDF-1.7"),
      record("resource", "http://b.com/", PAGE),
    ),
  ).toEqual(["archived-redirect", "not-a-page", "http://b.com/"]);
});

test("an error page keeps its status and is never fetched again", async () => {
  const [item] = await read("x.warc", response("http://a.com/", "", { status: 404 }));
  expect(item).toMatchObject({ httpStatus: 404, row: { html: expect.any(Uint8Array) } });
});

test.each<[string, Buffer]>([
  ["a length that is too small", response("http://b.com/", PAGE.repeat(9), { lengthError: -200 })],
  ["a length that is too great", response("http://b.com/", PAGE, { lengthError: 100 })],
  ["a length past the end of the file", response("http://b.com/", PAGE, { lengthError: 1e12 })],
  ["no length", Buffer.from(B.toString().replace("Content-Length", "Size"))],
  ["its headers cut off", Buffer.from("WARC/1.0\r\nWARC-Type: resp\r\n")],
  ["an endless header", Buffer.from(`WARC/1.0\r\nX: ${"x".repeat(1e6)}`)],
  ["garbage in its place", Buffer.alloc(10_000, "junk ")],
])("a record with %s fails alone", async (_, broken) => {
  expect(await outline(A, broken, C)).toEqual(["http://a.com/", "damaged-input", "http://c.com/"]);
});

test("a damaged gzip member never costs its neighbours", async () => {
  const member = gzipSync(B);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 10, max: member.length - 1 }), fc.boolean(), async (at, cut) => {
      const broken = Buffer.from(cut ? member.subarray(0, at) : member);
      if (!cut) broken[at]! ^= 0x55;
      const rows = await outline(gzipSync(A), broken, gzipSync(C));
      expect([rows[0], rows.at(-1)]).toEqual(["http://a.com/", "http://c.com/"]);
      expect(rows).toContain("damaged-input");
    }),
  );
});

test("in an archive of several chunks too, damage costs one record, and a gzip file in a record is no member", async () => {
  const noise = (length: number, seed: number) =>
    createHash("shake128", { outputLength: length }).update(`${seed}`).digest();
  const urls = Array.from({ length: 130 }, (_, at) => `http://${at}.com/`);
  const members = urls.map((url, at) => {
    const body = [Buffer.from(PAGE + noise(20_000, at).toString("hex")), gzipSync(B), gzipSync(C)];
    return gzipSync(response(url, Buffer.concat(at % 50 === 0 ? body : body.slice(0, 1))), { level: at % 50 ? 1 : 0 });
  });
  expect(await outline(...members)).toEqual(urls);
  await fc.assert(
    fc.asyncProperty(fc.nat(urls.length - 1), fc.integer({ min: 2000, max: 19_000 }), async (broken, length) => {
      fc.pre(broken % 50 !== 0);
      const rows = await outline(...members.with(broken, members[broken]!.subarray(0, length)));
      expect(rows).toEqual(urls.with(broken, "damaged-input"));
    }),
    { numRuns: 10 },
  );
});

test("a download that was cut short gives its whole records, and says so", async () => {
  expect(await outline(A, B.subarray(0, -20))).toEqual(["http://a.com/", "damaged-input"]);
  const items = await read("x.warc.gz", Buffer.concat([gzipSync(A), gzipSync(B).subarray(0, -30)]));
  expect(items.map((item) => item.failure?.message.slice(0, 20))).toEqual([undefined, "x.warc.gz, record 2:"]);
});

test("huge, inflating and crawler-truncated pages are cut and marked", async () => {
  const huge = `<p>${"a".repeat(2e6)}`;
  const archive = Buffer.concat([
    response("http://a.com/", huge),
    response("http://b.com/", gzipSync(huge), { headers: "Content-Encoding: gzip\r\n" }),
    response("http://c.com/", PAGE, { extra: "WARC-Truncated: length\r\n" }),
    A,
  ]);
  const items = await read("x.warc", archive, { maxBytes: 1000 });
  expect(items.map((item) => [item.row.html?.length, item.truncated])).toEqual([
    [1000, true],
    [1000, true],
    [PAGE.length, true],
    [PAGE.length, undefined],
  ]);
});

test("a page that quotes a WARC header is one record", async () => {
  expect(await outline(response("http://a.com/", `<html><pre>\n${B}</pre>`), C)).toEqual([
    "http://a.com/",
    "http://c.com/",
  ]);
});

test.each([-20, -3, 6, 20])("lengths that are all off by %i give the pages whole", async (lengthError) => {
  const records = ["a", "b"].map((host) => response(`http://${host}.com/`, PAGE, { lengthError }));
  for (const parts of [records, records.map((part) => gzipSync(part))]) {
    expect((await read("x.warc", Buffer.concat(parts))).map(htmlOf)).toEqual([PAGE, PAGE]);
  }
});

test("an interim answer before the page is passed over", async () => {
  const block = `HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\n\r\n${PAGE}`;
  const [item] = await read("x.warc", record("response", "http://a.com/", block));
  expect([item?.httpStatus, htmlOf(item)]).toEqual([200, PAGE]);
});

test("a Zstandard body is unpacked", async () => {
  const headers = "Content-Encoding: zstd\r\n";
  const bodies = [zstdOf(PAGE), zstdOf(PAGE).subarray(0, -3)];
  const items = await read("x.warc", Buffer.concat(bodies.map((body) => response("http://a.com/", body, { headers }))));
  expect(items.map((item) => item.failure?.code ?? htmlOf(item))).toEqual([PAGE, "damaged-input"]);
});

test("an ARC file is refused by name", async () => {
  const [item] = await read("x.arc.gz", gzipSync("filedesc://x.arc 0.0.0.0 20080101000000 text/plain 76\n"));
  expect(item?.failure?.message).toContain("an ARC archive");
});
