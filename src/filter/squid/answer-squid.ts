import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { SQUID_LIMITS } from "./limits.js";
import { answerLine, parseQuestion } from "./protocol.js";
import type { SiteFilter } from "./site-filter.js";

/** Answers each line until the input ends or the signal aborts. Answers without a channel keep their order. */
export async function answerSquid(
  filter: SiteFilter,
  input: Readable,
  output: Writable,
  signal?: AbortSignal,
): Promise<void> {
  const lines = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY, signal });
  // Squid has gone.
  output.on("error", () => lines.close());
  const open = new Set<Promise<unknown>>();
  let inOrder: Promise<unknown> = Promise.resolve();
  for await (const line of lines) {
    const question = parseQuestion(line);
    const turn = question.channel === undefined ? inOrder : undefined;
    const written = Promise.all([filter.answer(question.address), turn]).then(([answer]) => {
      output.write(answerLine(question, answer));
      open.delete(written);
    });
    if (turn) inOrder = written;
    if (open.add(written).size >= SQUID_LIMITS.openQuestions) await Promise.all(open);
  }
  await Promise.all(open);
}
