import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadClassifier } from "../../dist/core/model/load-model.js";
import { evaluate } from "../../dist/evaluation/evaluate.js";
import type { Metrics } from "../../dist/evaluation/evaluation.js";
import { measure } from "../../dist/evaluation/measure.js";
import { classifierOfContent } from "../../dist/train/encode-model-file.js";
import type { DataRow } from "./read-rows.js";
import { runPeer } from "./run-peer.js";
import { startCommand } from "./start-command.js";

export interface Trained {
  name: string;
  /** CPU seconds of the whole process, from the file of rows to a saved model. */
  seconds: number;
  megabytes: number;
  metrics: Metrics;
}

/** Rows to train and to test on, with the files that hold them. */
export interface Task {
  trainFile: string;
  testFile: string;
  testRows: readonly DataRow[];
}

interface PeerReport {
  name: string;
  seconds: number;
  startSeconds: number;
  bytes: number;
  answers: string[][];
}

const scratch = mkdtempSync(join(tmpdir(), "webtaxon-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name: string): string {
  return join(scratch, name);
}

export function jsonLines(rows: readonly DataRow[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join("");
}

/** Writes the rows uncompressed, for both sides to read. A later task replaces the files. */
export function taskOf(trainRows: readonly DataRow[], testRows: readonly DataRow[]): Task {
  const task = { trainFile: scratchFile("train.jsonl"), testFile: scratchFile("test.jsonl"), testRows };
  writeFileSync(task.trainFile, jsonLines(trainRows));
  writeFileSync(task.testFile, jsonLines(testRows));
  return task;
}

/** Runs `webtaxon train`, and scores its model. A test page that gets no topic counts as wrong. */
export async function trainOurs({ trainFile, testRows }: Task, flags: readonly string[] = []): Promise<Trained> {
  const out = scratchFile("ours.model");
  const seconds = await startCommand(["train", trainFile, "--out", out, "--quiet", ...flags]).ended;
  // Without its record of training pages, so that it is scored on every test page as the peers are, duplicates too.
  const model = await classifierOfContent({ ...(await loadClassifier(out)).parts.content, training: undefined });
  const metrics = await evaluate(testRows, { model, threads: 1 });
  if (metrics.pages !== testRows.length) throw new Error(`Of ${testRows.length} pages, ${metrics.pages} were scored.`);
  return { name: ["webtaxon", ...flags].join(" "), seconds, megabytes: statSync(out).size / 1e6, metrics };
}

/** Trains peers of peers/training.py, and scores their answers with the code that scores ours. */
export function trainPeers(task: Task, names: readonly string[]): (Trained & { startSeconds: number })[] {
  const reports =
    names.length > 0 ? runPeer<PeerReport[]>("training.py", [task.trainFile, task.testFile, ...names]) : [];
  return reports.map(({ name, seconds, startSeconds, bytes, answers }) => {
    const outcomes = task.testRows.map(({ labels }, row) => ({
      ...{ page: { row }, site: undefined, status: "ok", labels },
      answers: answers[row]!.map((label) => ({ label, score: 1 })),
    }));
    const shown = name === "fasttext" ? "fastText" : `scikit-learn ${name}`;
    return { name: shown, seconds, startSeconds, megabytes: bytes / 1e6, metrics: measure(outcomes) };
  });
}

/** Prints a verdict. The script exits with 1 if any target was missed. */
export function reportTarget(target: string, isMet: boolean): void {
  console.log(`Target (${target}): ${isMet ? "met" : "missed"}\n`);
  if (!isMet) process.exitCode = 1;
}
