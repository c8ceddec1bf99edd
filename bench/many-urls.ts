// `webtaxon classify` on a list of loopback URLs, a tenth of them faulty, beside bare undici downloading sound ones.
// Usage: npx tsx bench/many-urls.ts DATA_FOLDER [--urls 100000] [--hosts 1000] [--timeout 2]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Agent, request } from "undici";
import type { Result } from "../dist/core/result.js";
import { DEFAULT_FETCH_SETTINGS } from "../dist/net/fetch-options.js";
import { dataFolder } from "./support/data-folder.js";
import { FAULT_CODES, startLoopbackWeb } from "./support/loopback-web.js";
import { printTable } from "./support/print-table.js";
import { startCommand } from "./support/start-command.js";

const LEAST_RATIO = 0.5;
const { concurrency, perHost } = DEFAULT_FETCH_SETTINGS;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    urls: { type: "string", default: "100000" },
    hosts: { type: "string", default: "1000" },
    // A page that never answers holds one of the connections for this long.
    timeout: { type: "string", default: "2" },
  },
});

/** Resolves to the CPU seconds taken. */
async function download(urls: string[]): Promise<number> {
  const before = process.cpuUsage();
  const dispatcher = new Agent();
  const rest = urls.values();
  const connection = async (): Promise<void> => {
    for (const url of rest) await (await request(url, { dispatcher })).body.bytes();
  };
  await Promise.all(Array.from({ length: concurrency }, connection));
  await dispatcher.close();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const count = Number(flags.urls);
const web = await startLoopbackWeb(dataFolder(positionals[0]), Number(flags.hosts));
const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
try {
  const list = web.list(count, true);
  const [input, output] = [join(folder, "list.txt"), join(folder, "results.jsonl")];
  writeFileSync(input, list.map(({ url }) => `${url}\n`).join(""));
  const contenders = {
    undici: () => download(web.list(count, false).map(({ url }) => url)),
    webtaxon: () => startCommand(["classify", input, "--output", output, "--timeout", flags.timeout]).ended,
  };
  const runs = [];
  for (const [name, run] of Object.entries(contenders)) {
    const start = performance.now();
    const cpuMs = ((await run()) * 1000) / count;
    runs.push({ name, rate: count / ((performance.now() - start) / 1000), cpuMs, ...(await web.counts()) });
  }
  printTable(
    ["", "URLs a second", "CPU ms a URL", "requests", "most at once on a host"],
    runs.map(({ name, rate, cpuMs, requests, peakPerHost }) => [name, rate, cpuMs, requests, peakPerHost]),
  );

  const lines = readFileSync(output, "utf8").trimEnd().split("\n");
  const right = lines.filter((line, index) => {
    const { url, error } = JSON.parse(line) as Result;
    const fault = list[index]?.fault;
    return url === list[index]?.url && error?.code === (fault && FAULT_CODES[fault]);
  }).length;
  const ratio = runs[1]!.rate / runs[0]!.rate;
  const isMet = ratio >= LEAST_RATIO && lines.length === count && right === count && runs[1]!.peakPerHost <= perHost;
  console.log(`${lines.length} rows for ${count} URLs; ${right} in their place with the right error code or none.`);
  console.log(`webtaxon runs at ${ratio.toFixed(2)} of undici's rate, both with ${concurrency} requests in flight.`);
  console.log(`Target (${LEAST_RATIO}, every row right, at most ${perHost} on a host): ${isMet ? "met" : "missed"}`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  web.close();
  rmSync(folder, { recursive: true });
}
