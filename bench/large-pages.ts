// Peak memory of `webtaxon classify` on loopback URLs that all answer at once with a page of 10 MB.
// Usage: npx tsx bench/large-pages.ts [--urls 256] [--threads N]
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gzipSync } from "node:zlib";
import { printTable } from "./support/print-table.js";
import { startCommand } from "./support/start-command.js";

const MAX_PEAK_MEGABYTES = 1000;
const PARAGRAPH = "<p>The striker scored twice, and the goalkeeper saved a penalty in the football match.</p>\n";

const { values: flags } = parseArgs({
  options: { urls: { type: "string", default: "256" }, threads: { type: "string" } },
});
const count = Number(flags.urls);
const plain = Buffer.alloc(10_000_000, PARAGRAPH);
const gzip = gzipSync(plain);
const server = createServer(({ url }, response) => {
  if (url!.startsWith("/gzip")) response.writeHead(200, { "content-encoding": "gzip" }).end(gzip);
  else response.end(url!.startsWith("/plain") ? plain : "");
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));

async function measure(kind: string, stored: boolean): Promise<[string, number, number, number]> {
  const name = stored ? `${kind} with --db` : kind;
  const [input, output] = [join(folder, "list.txt"), join(folder, `${kind}-${stored}.jsonl`)];
  writeFileSync(input, Array.from({ length: count }, (_, index) => `${origin}/${kind}/${index}\n`).join(""));
  const more = [...(flags.threads ? ["--threads", flags.threads] : []), ...(stored ? ["--db", `${output}.db`] : [])];
  const start = performance.now();
  const command = startCommand(["classify", input, "--output", output, "--per-host", flags.urls, ...more]);
  await command.ended;
  const results = readFileSync(output, "utf8").trimEnd().split("\n");
  const read = results.filter((line) => JSON.parse(line).status !== "failed").length;
  return [name, read, (performance.now() - start) / 1000, command.peakMegabytes()];
}

try {
  const runs = [await measure("gzip", false), await measure("plain", false), await measure("gzip", true)];
  printTable(["sent as", "pages read", "seconds", "peak (MB)"], runs);
  const isMet = runs.every(([, read, , peak]) => read === count && peak < MAX_PEAK_MEGABYTES);
  console.log(`Target (every page read, under ${MAX_PEAK_MEGABYTES} MB): ${isMet ? "met" : "missed"}`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
