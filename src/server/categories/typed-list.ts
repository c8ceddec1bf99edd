import { readCategories } from "../../train/taxonomy/read-categories.js";
import type { Category } from "../../train/taxonomy/taxonomy.js";
import { HttpError } from "../http-error.js";
import { CATEGORY_LIMITS } from "../limits.js";
import type { NewCategory } from "./draft.js";

/** JSON, a list in brackets, or a line indented below one that ends in a colon. */
const TAXONOMY_FILE = /^\s*[{[]|:[ \t]*\[|:[ \t]*\r?\n[ \t\u00a0]+\S/;
const BULLET = /^\s*(?:[-*•–]|\d+[.)])\s+/;
const AFTER_NAME = /[:：\t]/;
const SEPARATORS = /[,;،؛、，；]/;

/** Categories typed one a line, perhaps with keywords after a colon; all on one line; or as a taxonomy file. */
export function typedCategories(text: string): NewCategory[] {
  const written = readCategories(TAXONOMY_FILE.test(text) ? text : entriesOf(text));
  const isUnder = (child: Category, { label }: Category): boolean => child.label.startsWith(`${label}/`);
  const leaves = written.filter((one) => !written.some((other) => isUnder(other, one)));
  return leaves.map((leaf) => {
    // A set has no entry for a parent, so what is said of one goes to its children.
    const lineage = [leaf, ...written.filter((other) => isUnder(leaf, other))];
    const description = lineage.flatMap(({ descriptions }) => descriptions).join(" ");
    const keywords = lineage.flatMap((one) => one.keywords);
    return checked({ name: leaf.label, description, keywords, suggested: [] });
  });
}

function entriesOf(text: string): { name: string; keywords: string[] }[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const isOneLine = lines.length === 1 && !AFTER_NAME.test(lines[0]!.trim());
  return (isOneLine ? lines[0]!.split(SEPARATORS) : lines)
    .map((line) => line.replace(BULLET, "").trim())
    .filter((line) => line !== "")
    .map((line) => {
      const [name = "", ...keywords] = line.split(AFTER_NAME);
      return { name: name.replace(/[,;]$/, ""), keywords };
    });
}

function checked(category: NewCategory): NewCategory {
  const { nameLength, descriptionLength, keywords: most } = CATEGORY_LIMITS;
  const { name, description, keywords } = category;
  const problem = [
    name.length > nameLength && `a name of more than ${nameLength} characters`,
    description.length > descriptionLength && `a description of more than ${descriptionLength} characters`,
    keywords.length > most && `more than ${most} keywords`,
    keywords.some(({ length }) => length > nameLength) && `a keyword of more than ${nameLength} characters`,
  ].find(Boolean);
  if (!problem) return category;
  throw new HttpError(400, "bad-taxonomy", `The category “${name.slice(0, 40)}” has ${problem}. Shorten it.`);
}
