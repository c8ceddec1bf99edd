// Three workers on a queue, one killed mid-run, beside a local run: once over URLs and once over archives.
// Usage: npx tsx bench/queue.ts DATA_FOLDER [--urls 20000] [--hosts 200] [--megabytes 300]    (needs redis-server)
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { DEFAULT_FETCH_SETTINGS } from "../dist/net/fetch-options.js";
import { dataFolder } from "./support/data-folder.js";
import { startLoopbackWeb } from "./support/loopback-web.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { startCommand } from "./support/start-command.js";
import { responseRecord, writeArchive } from "./support/warc-file.js";

const ARCHIVES = 9;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    urls: { type: "string", default: "20000" },
    hosts: { type: "string", default: "200" },
    megabytes: { type: "string", default: "300" },
    timeout: { type: "string", default: "2" },
  },
});

async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await sleep(50);
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Kills a worker that has taken jobs once the output has a tenth of its final size. */
async function runOnQueue(args: string[], output: string, finalSize: number): Promise<{ killedAt: number }> {
  const workers = [0, 1, 2].map(() => startCommand(["worker", "--queue", queue, "--threads", "1"]));
  const workersEnded = Promise.allSettled(workers.map(({ ended }) => ended));
  const share = (): number => (existsSync(output) ? statSync(output).size / finalSize : 0);
  try {
    await until(() => workers.every(({ stderr, child }) => stderr().includes("Waiting") || child.exitCode !== null));
    const run = startCommand([...args, "--output", output, "--queue", queue]);
    await Promise.race([run.ended, until(() => share() >= 0.1 || run.child.exitCode !== null)]);
    const killedAt = share();
    workers.find(({ stderr }) => stderr().includes("Working on run"))!.child.kill("SIGKILL");
    await run.ended;
    return { killedAt };
  } finally {
    for (const { child } of workers) child.kill();
    await workersEnded;
  }
}

const data = dataFolder(positionals[0]);
const port = await freePort();
const queue = `redis://127.0.0.1:${port}`;
const redis = spawn("redis-server", ["--port", String(port), "--bind", "127.0.0.1", "--save", ""], { stdio: "ignore" });
const web = await startLoopbackWeb(data, Number(flags.hosts));
const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
try {
  const list = join(folder, "list.txt");
  const urls = web.list(Number(flags.urls), true).map(({ url }) => url);
  writeFileSync(list, urls.join("\n"));
  const records = readRows(data, "pages/dev").map(({ html = "" }, at) => responseRecord(html, at));
  const archives = Array.from({ length: ARCHIVES }, (_, at) => join(folder, `${at}.warc`));
  for (const [at, path] of archives.entries()) {
    writeArchive(path, records.slice(at * 50), Number(flags.megabytes) / ARCHIVES);
  }

  const table = [];
  let isMet = true;
  for (const [name, inputs] of Object.entries({ URLs: [list], archives })) {
    const args = ["classify", ...inputs, "--timeout", flags.timeout];
    const [localOutput, queueOutput] = [join(folder, `${name}-local.jsonl`), join(folder, `${name}-queue.jsonl`)];
    await startCommand([...args, "--output", localOutput]).ended;
    const local = { bytes: readFileSync(localOutput), ...(await web.counts()) };
    const { killedAt } = await runOnQueue(args, queueOutput, local.bytes.length);
    const { requests, peakPerHost } = await web.counts();
    const isEqual = readFileSync(queueOutput).equals(local.bytes);
    isMet &&= isEqual && killedAt < 1 && peakPerHost <= DEFAULT_FETCH_SETTINGS.perHost;
    const rows = local.bytes.toString().trimEnd().split("\n").length;
    table.push([name, rows, killedAt, isEqual ? "yes" : "no", local.requests, requests, peakPerHost]);
  }
  printTable(["input", "rows", "killed at", "same bytes", "local requests", "queue requests", "most on a host"], table);
  console.log(`Target (the same output, and no host over its limit): ${isMet ? "met" : "missed"}`);
  process.exitCode = isMet ? 0 : 1;
} finally {
  redis.kill();
  web.close();
  rmSync(folder, { recursive: true });
}
