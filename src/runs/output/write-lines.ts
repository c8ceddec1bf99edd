import { statSync } from "node:fs";
import { UsageError, WebtaxonError } from "../../core/errors.js";
import { replaceFile } from "../../replace-file.js";
import { writeFailure } from "./record-output.js";
import { StreamOutput } from "./stream-output.js";

const CHUNK_LENGTH = 1 << 16;

/**
 * To standard output, or to a file that appears only when it is whole: a filter must never load half a list.
 * `promptly` is for lines that answer a pipe, whose writer may wait for each.
 */
export async function writeLines(
  lines: Iterable<string> | AsyncIterable<string>,
  path?: string,
  { promptly = false }: { promptly?: boolean } = {},
): Promise<void> {
  if (path === undefined) return writeToStdout(promptly ? lines : joined(lines));
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
      throw new UsageError("invalid-output", `${path} is not a plain file.`, {
        value: path,
        remedy: "Name a file, or leave out --output for standard output.",
      });
    }
    await replaceFile(path, joined(lines));
  } catch (error) {
    throw error instanceof WebtaxonError ? error : writeFailure(path, error as NodeJS.ErrnoException, false);
  }
}

async function writeToStdout(chunks: Iterable<string> | AsyncIterable<string>): Promise<void> {
  const output = new StreamOutput(process.stdout, "standard output");
  for await (const chunk of chunks) {
    await output.write(chunk);
    output.failed.throwIfAborted();
  }
  await output.close();
  output.failed.throwIfAborted();
}

async function* joined(lines: Iterable<string> | AsyncIterable<string>): AsyncGenerator<string> {
  let chunk = "";
  for await (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk) yield chunk;
}
