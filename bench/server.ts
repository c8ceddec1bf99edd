// `webtaxon serve` under 64 connections, one real page a request, beside `webtaxon classify` on the same pages.
// Usage: npx tsx bench/server.ts DATA_FOLDER [--seconds 60] [--connections 64] [--body json|html]
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { dataFolder } from "./support/data-folder.js";
import { httpLoad, type LoadReport } from "./support/http-load.js";
import { printTable } from "./support/print-table.js";
import { readRows } from "./support/read-rows.js";
import { startCommand } from "./support/start-command.js";
import { responseRecord } from "./support/warc-file.js";

const LEAST_RATIO = 0.6;
/** Of the median memory in the last quarter of the run to that in the second. */
const MOST_GROWTH = 1.15;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: "string", default: "60" },
    connections: { type: "string", default: "64" },
    body: { type: "string", multiple: true, default: ["json", "html"] },
  },
});
const seconds = Number(flags.seconds);
const pages = readRows(dataFolder(positionals[0]), "pages/dev").map(({ html = "" }) => html);
const urlOf = (at: number): string => `https://site${at}.example/`;
const rowOf = (html: string, at: number): string => JSON.stringify({ url: urlOf(at), html });

/** A way to send a page, and the file that gives the command line the same work. */
interface Form {
  file: string;
  record: (html: string, at: number) => Buffer;
  request: (html: string, at: number) => Buffer;
}

const FORMS: Record<string, Form> = {
  json: {
    file: "pages.jsonl",
    record: (html, at) => Buffer.from(`${rowOf(html, at)}\n`),
    request: (html, at) => post("", "application/json", rowOf(html, at)),
  },
  html: {
    file: "pages.warc",
    record: responseRecord,
    request: (html, at) => post(`?url=${urlOf(at)}`, "text/html; charset=utf-8", html),
  },
};

function post(query: string, type: string, body: string): Buffer {
  const headers = `Host: 127.0.0.1\r\nContent-Type: ${type}\r\nContent-Length: ${Buffer.byteLength(body)}`;
  return Buffer.from(`POST /v1/classify${query} HTTP/1.1\r\n${headers}\r\n\r\n${body}`);
}

function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
}

function verdictOf(line: string): string {
  const { status, topics } = JSON.parse(line);
  return JSON.stringify([status, topics]);
}

async function loadServer(
  form: Form,
  folder: string,
): Promise<LoadReport & { cpu: number; megabytes: number[]; answers: string[] }> {
  const server = startCommand(["serve", "--port", "0", "--db", join(folder, "directory.db")]);
  try {
    while (!server.stderr().includes("Serving")) await Promise.race([sleep(50), server.ended]);
    const url = new URL(/http:\S+/.exec(server.stderr())![0]);
    const metric = async (name: string): Promise<number> => {
      const text = await (await fetch(new URL("/metrics", url))).text();
      return Number(new RegExp(`^${name} (\\S+)`, "m").exec(text)![1]);
    };
    const requests = pages.map(form.request);
    const answers: string[] = [];
    let changed = 0;
    const onAnswer = (at: number, body: string): void => {
      answers[at] ??= body;
      if (answers[at] !== body) changed++;
    };
    const cpuBefore = await metric("process_cpu_seconds_total");
    const samples: Promise<number>[] = [];
    const sampler = setInterval(() => samples.push(metric("process_resident_memory_bytes")), seconds * 10);
    const load = await httpLoad({
      port: Number(url.port),
      connections: Number(flags.connections),
      seconds,
      requests,
      onAnswer,
    });
    clearInterval(sampler);
    if (changed > 0) load.errors.push(`${changed} answers differed from the first for their page.`);
    const cpu = (await metric("process_cpu_seconds_total")) - cpuBefore;
    const megabytes = (await Promise.all(samples)).map((bytes) => bytes / 1e6);
    return { ...load, cpu, megabytes, answers: answers.map((body) => Buffer.from(body, "latin1").toString()) };
  } finally {
    server.child.kill("SIGTERM");
    await server.ended;
  }
}

/** On at least as many pages as the server had, so that its start-up counts for little. */
async function runCommand(
  form: Form,
  folder: string,
  least: number,
): Promise<{ lines: string[]; seconds: number; cpu: number }> {
  const [input, output] = [join(folder, form.file), join(folder, `${form.file}.out`)];
  writeFileSync(input, Buffer.concat(pages.map(form.record)));
  const inputs = Array.from({ length: Math.ceil(least / pages.length) }, () => input);
  const start = performance.now();
  const cpu = await startCommand(["classify", ...inputs, "--format", "jsonl", "--output", output]).ended;
  const seconds = (performance.now() - start) / 1000;
  return { seconds, cpu, lines: readFileSync(output, "utf8").trimEnd().split("\n") };
}

const folder = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
try {
  for (const name of flags.body) {
    const form = FORMS[name]!;
    const server = await loadServer(form, folder);
    const served = server.latencies.length;
    const command = await runCommand(form, folder, served);
    server.answers.forEach((answer, at) => {
      if (verdictOf(answer) !== verdictOf(command.lines[at]!)) server.errors.push(`Page ${at} got another result.`);
    });
    const [serverRate, commandRate] = [served / server.seconds, command.lines.length / command.seconds];
    printTable(
      ["", "pages", "pages a second", "pages a CPU second", "median ms", "99th percentile ms"],
      [
        [
          `serve, ${name} bodies`,
          served,
          serverRate,
          served / server.cpu,
          quantile(server.latencies, 0.5),
          quantile(server.latencies, 0.99),
        ],
        [`classify ${form.file}`, command.lines.length, commandRate, command.lines.length / command.cpu],
      ],
    );
    const quarter = server.megabytes.length / 4;
    const memory = [0, 1, 2, 3].map((at) => quantile(server.megabytes.slice(at * quarter, (at + 1) * quarter), 0.5));
    const [ratio, growth] = [serverRate / commandRate, memory[3]! / memory[1]!];
    const targets: [string, boolean][] = [
      [`Errors: ${server.errors.length} ${server.errors[0] ?? ""}`.trim(), server.errors.length === 0],
      [
        `Memory by quarter: ${memory.map(Math.round).join(", ")} MB (last to second at most ${MOST_GROWTH})`,
        growth <= MOST_GROWTH,
      ],
      [`Share of the command line's rate: ${ratio.toFixed(2)} (at least ${LEAST_RATIO})`, ratio >= LEAST_RATIO],
    ];
    for (const [figure, isMet] of targets) console.log(`${figure}: ${isMet ? "met" : "missed"}`);
    console.log();
    if (targets.some(([, isMet]) => !isMet)) process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
