import { messageOf, WebtaxonError } from "../../core/errors.js";
import { type OutputKind, replaceFile } from "../../replace-file.js";
import type { Discovery } from "../../train/discovery/discovery.js";
import type { Comparison } from "../comparison.js";
import type { Evaluation } from "../evaluation.js";
import type { Summary } from "../summary/summary.js";
import { REPORT_START, renderReport, renderSummary } from "./render-report.js";

export const REPORT_OUTPUT: OutputKind = {
  name: "a report",
  flag: "--report",
  recognises: (start) => start.startsWith(REPORT_START),
  unwritable,
};

export async function saveReport(path: string, subject: Evaluation | Comparison | Summary | Discovery): Promise<void> {
  const report = "tables" in subject ? renderSummary(subject) : renderReport(subject);
  await replaceFile(path, report).catch((cause) => Promise.reject(unwritable(path, cause)));
}

function unwritable(path: string, cause: unknown): WebtaxonError {
  return new WebtaxonError("report-unwritable", `The report cannot be written to ${path}: ${messageOf(cause)}.`, {
    value: path,
    remedy: "Give --report a path in a folder that you may write to.",
    cause,
  });
}
