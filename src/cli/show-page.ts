import { writeFailure } from "../batch/write-fully.js";
import { UsageError } from "../errors.js";
import { inspectPage } from "../jobs/inspect/inspect-page.js";
import { checkOutput } from "../jobs/output/check-output.js";
import { writeLines } from "../jobs/output/write-lines.js";
import { loadClassifier } from "../model/load-model.js";
import { replaceFile } from "../replace-file.js";
import { type FetchFlags, fetchSettingsOf } from "./fetch-options.js";
import { pageText } from "./page-text.js";
import { type RenderFlags, renderOptionsOf } from "./render-options.js";

export interface PageFlags extends FetchFlags, RenderFlags {
  format: "text" | "json";
  model?: string;
  screenshot?: string;
}

/** What `inspect` does with a page. */
export async function showPage(input: string, flags: PageFlags): Promise<void> {
  const { screenshot: path } = flags;
  if (path !== undefined) await checkScreenshotPath(path, [input, flags.model]);
  const { screenshot, ...inspection } = await inspectPage(input, {
    model: await loadClassifier(flags.model),
    fetch: fetchSettingsOf(flags),
    render: renderOptionsOf(flags),
    screenshot: path !== undefined,
  });
  if (path !== undefined) {
    await replaceFile(path, screenshot!).catch((cause) => Promise.reject(unwritable(path, cause)));
    console.error(`The screenshot is in ${path}.`);
  }
  await writeLines([flags.format === "json" ? `${JSON.stringify(inspection, null, 2)}\n` : pageText(inspection)]);
}

async function checkScreenshotPath(path: string, inputs: readonly (string | undefined)[]): Promise<void> {
  const remedy = "Give --screenshot a name such as page.png.";
  if (!/\.png$/i.test(path)) {
    throw new UsageError("invalid-output", `A screenshot is a PNG, and ${path} is not named as one.`, {
      value: path,
      remedy,
    });
  }
  await checkOutput(path, inputs, { remedy, unwritable });
}

function unwritable(path: string, cause: unknown): Error {
  return writeFailure(path, cause as NodeJS.ErrnoException, false);
}
