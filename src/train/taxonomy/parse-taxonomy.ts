import { isScalar, LineCounter, parseDocument, visit } from "yaml";
import { messageOf } from "../../core/errors.js";
import { TRAINING_LIMITS } from "../limits.js";
import { badTaxonomy } from "./taxonomy.js";

const REMEDY = "Indent the lines of one level alike, and put quotes around text that holds a colon, # or brackets.";
/** The Markdown fence of pasted text, and a comment as people write it in JSON. */
const FENCE_OR_COMMENT = /^(```| *\/\/).*/gm;

/** YAML, and so JSON, as maps, lists and strings. Keywords such as `no`, `007` and `1.10` stay as they were typed. */
export function parseTaxonomy(text: string): unknown {
  if (text.length > TRAINING_LIMITS.taxonomyBytes) {
    throw badTaxonomy("The taxonomy is larger than 1 MB.", text.length, "Ten to thirty keywords a category suffice.");
  }
  // YAML forbids the tabs and no-break spaces that editors put in, and knows no line that ends in a lone CR.
  const spaced = text.replace(/\r\n?/g, "\n").replace(/[\t\u00a0]/g, (space) => (space === "\t" ? "    " : " "));
  const source = spaced.replace(FENCE_OR_COMMENT, "");
  const lineCounter = new LineCounter();
  const lineAt = (offset: number = 0): number => lineCounter.linePos(offset).line;
  // The library's own search for repeated keys is quadratic.
  const options = {
    schema: "failsafe",
    customTags: ["null" as const],
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
  };
  const document = parseDocument(source, { ...options, lineCounter });
  const [error] = document.errors;
  if (error) {
    const line = lineAt(error.pos[0]);
    throw badTaxonomy(`Line ${line} of the taxonomy is not YAML or JSON: ${error.message}.`, line, REMEDY);
  }
  visit(document, {
    Map(_key, { items }): void {
      const seen = new Set<unknown>();
      for (const key of items.map(({ key }) => key).filter(isScalar)) {
        if (seen.size < seen.add(key.value).size) continue;
        const problem = `Line ${lineAt(key.range?.[0])} of the taxonomy repeats "${key.value}".`;
        throw badTaxonomy(problem, key.value, "Join the two, or check how the lines are indented.");
      }
    },
  });
  try {
    return document.toJS({ mapAsMap: true });
  } catch (cause) {
    throw badTaxonomy(`The taxonomy cannot be read: ${messageOf(cause)}.`, undefined, REMEDY);
  }
}
