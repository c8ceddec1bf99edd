import { messageOf, UsageError, WebtaxonError } from "../../errors.js";
import type { Comparison } from "../../evaluation/comparison.js";
import type { Evaluation } from "../../evaluation/evaluation.js";
import { REPORT_START, renderReport } from "../../evaluation/report/render-report.js";
import { replaceFile } from "../../replace-file.js";
import { checkOutput } from "../output/check-output.js";
import { startOfFile } from "../output/start-of-file.js";

const REMEDY = "Give --report the name of a new file, such as report.html.";

/** A report replaces only an earlier report: pages to learn from are HTML files too. */
export async function checkReportPath(path: string): Promise<void> {
  await checkOutput(path, [], { remedy: REMEDY, unwritable });
  const start = await startOfFile(path, REPORT_START.length);
  if (start && start !== REPORT_START) {
    throw new UsageError("invalid-output", `${path} exists and is not a report.`, { value: path, remedy: REMEDY });
  }
}

export async function saveReport(path: string, subject: Evaluation | Comparison): Promise<void> {
  const report = renderReport(subject);
  await replaceFile(path, report).catch((cause) => Promise.reject(unwritable(path, cause)));
}

function unwritable(path: string, cause: unknown): WebtaxonError {
  return new WebtaxonError("report-unwritable", `The report cannot be written to ${path}: ${messageOf(cause)}.`, {
    value: path,
    remedy: "Give --report a path in a folder that you may write to.",
    cause,
  });
}
