import { LabelBook } from "../label-book.js";
import { TRAINING_LIMITS } from "../limits.js";
import { parseTaxonomy } from "./parse-taxonomy.js";
import { badTaxonomy, type Category } from "./taxonomy.js";

const KEYWORDS = /^key[ _-]?words?$/i;
const DESCRIPTION = /^desc(ription)?$/i;
const NAME = /^(name|label|category)$/i;
/** Keys that only hold the categories below them. */
const HOLDER = /^(taxonomy|(sub-?)?categories|labels|children)$/i;
/** Keys that would else become categories, though hardly anyone means them so. */
const MISTAKEN_FIELD = /^(k[ey]{1,2}[ _-]?w\w{2,5}|d[ei][sc]+r?i?p\w{2,5}|tags|synonyms|examples)$/i;
const SEPARATORS = /[,;|\n،؛、，；]/;

/**
 * Checks a taxonomy, given as an object or as the text of its file. Categories may be nested or listed, a list under
 * a label is its keywords, and a text its description. Labels that differ only in case are one category.
 */
export function readCategories(taxonomy: unknown): Category[] {
  const tree = typeof taxonomy === "string" ? parseTaxonomy(taxonomy) : taxonomy;
  if (typeof tree === "string") {
    const problem = `The taxonomy is the plain text ${JSON.stringify(tree.slice(0, 60))}, with no categories.`;
    throw badTaxonomy(problem, tree);
  }
  const reader = new CategoryReader();
  reader.readChildren("", tree, 0);
  return [...reader.categories.values()];
}

class CategoryReader {
  readonly categories = new Map<string, Category>();
  private readonly spellings = new LabelBook();

  readChildren(parent: string, value: unknown, depth: number): void {
    if (depth > TRAINING_LIMITS.labelDepth) throw badTaxonomy("The taxonomy is nested too deeply.", parent);
    for (const item of Array.isArray(value) ? value : [value]) {
      if (isBlank(item)) continue;
      const pairs = pairsOf(item) ?? [[textOf(item, parent), null]];
      const name = Array.isArray(value) ? pairs.find(([key]) => NAME.test(key)) : undefined;
      if (!name) this.readPairs(parent, pairs, depth);
      else {
        const fields = pairs.filter((pair) => pair !== name);
        this.readPairs(this.declare(parent, textOf(name[1], parent)).label, fields, depth);
      }
    }
  }

  private readPairs(label: string, pairs: readonly Pair[], depth: number): void {
    const category = this.categories.get(label);
    const hasFields = pairs.some(([key]) => KEYWORDS.test(key) || DESCRIPTION.test(key));
    for (const [key, value] of pairs) {
      if (HOLDER.test(key) && typeof value === "object" && value && (category || pairs.length === 1)) {
        this.readChildren(label, value, depth + 1);
      } else if (KEYWORDS.test(key) || DESCRIPTION.test(key)) {
        if (!category)
          throw badTaxonomy(`"${key}" belongs to no category.`, key, "Indent it under its category's line.");
        if (KEYWORDS.test(key)) addKeywords(category, value);
        else if (!isBlank(value)) category.descriptions.push(textOf(value, label));
      } else if (category && (MISTAKEN_FIELD.test(key) || (hasFields && !isBlank(value) && !pairsOf(value)))) {
        const remedy = `A category has "description" and "keywords". For a category, write "${label}/${key}:".`;
        throw badTaxonomy(`The category "${label}" has an unknown field, "${key}".`, key, remedy);
      } else {
        this.readEntry(this.declare(label, key), value, depth + 1);
      }
    }
  }

  private readEntry(category: Category, value: unknown, depth: number): void {
    if (isBlank(value)) return;
    if (pairsOf(value) || (Array.isArray(value) && value.some(pairsOf)))
      this.readChildren(category.label, value, depth);
    else if (Array.isArray(value)) addKeywords(category, value);
    else category.descriptions.push(textOf(value, category.label));
  }

  private declare(parent: string, name: string): Category {
    const [label = parent] = this.spellings.spell([parent ? `${parent}/${name}` : name]);
    if (label === parent) throw badTaxonomy("A category of the taxonomy has no name.", parent);
    if (!this.categories.has(label)) this.categories.set(label, { label, descriptions: [], keywords: [] });
    if (this.categories.size <= TRAINING_LIMITS.classes) return this.categories.get(label)!;
    throw badTaxonomy(`The taxonomy has more than ${TRAINING_LIMITS.classes} categories.`, label, "Join some of them.");
  }
}

type Pair = readonly [key: string, value: unknown];

function pairsOf(value: unknown): Pair[] | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return entries.map(([key, entry]) => [textOf(key ?? "", "").trim(), entry]);
}

function addKeywords({ label, keywords }: Category, value: unknown): void {
  for (const item of [value].flat().filter((item) => !isBlank(item))) {
    for (const keyword of textOf(item, label).split(SEPARATORS)) if (!isBlank(keyword)) keywords.push(keyword.trim());
  }
}

function textOf(value: unknown, label: string): string {
  if (typeof value === "string" || typeof value === "number") return String(value);
  const problem = `${label ? `The category "${label}"` : "The taxonomy"} has something else where text belongs.`;
  throw badTaxonomy(problem, value, "Put quotes around a name, description or keyword that holds a colon or brackets.");
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}
