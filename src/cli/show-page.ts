import { UsageError } from "../core/errors.js";
import { loadClassifier } from "../core/model/load-model.js";
import { inspectPage } from "../pipeline/inspect-page.js";
import { checkOutput, type OutputGuard, type OutputKind, replaceFile } from "../replace-file.js";
import { writeFailure } from "../runs/output/record-output.js";
import { writeLines } from "../runs/output/write-lines.js";
import { type FetchFlags, fetchSettingsOf } from "./fetch-options.js";
import { pageText } from "./page-text.js";
import { type RenderFlags, renderOptionsOf } from "./render-options.js";

export interface PageFlags extends FetchFlags, RenderFlags {
  format: "text" | "json";
  model?: string;
  screenshot?: string;
  overwrite?: boolean;
}

/** A screenshot carries no mark that tells it from the user's own pictures. */
const SCREENSHOT: OutputKind = { name: "empty", flag: "--screenshot", recognises: () => false, unwritable };

/** What `inspect` does with a page. */
export async function showPage(input: string, flags: PageFlags): Promise<void> {
  const { screenshot: path } = flags;
  if (path !== undefined) await checkScreenshotPath(path, { inputs: [input, flags.model], overwrite: flags.overwrite });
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

async function checkScreenshotPath(path: string, guard: OutputGuard): Promise<void> {
  if (!/\.png$/i.test(path)) {
    throw new UsageError("invalid-output", `A screenshot is a PNG, and ${path} is not named as one.`, {
      value: path,
      remedy: "Give --screenshot a name such as page.png.",
    });
  }
  await checkOutput(path, SCREENSHOT, guard);
}

function unwritable(path: string, cause: unknown): Error {
  return writeFailure(path, cause as NodeJS.ErrnoException, false);
}
