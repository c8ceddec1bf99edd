/** The API's fields, as the app's forms and addresses call them. */
const FIELD_NAMES: ReadonlyMap<string, string> = new Map([
  ["address", "The address"],
  ["url", "The address"],
  ["host", "The site's name"],
  ["id", "The number in this link"],
  ["at", "The place in this link"],
  ["after", "The place in this link"],
  ["offset", "The number of results before this page"],
  ["name", "The name"],
  ["q", "The search"],
  ["topic", "The topic"],
  ["topics", "“Topics”"],
  ["note", "The note"],
  ["seeds", "“Seeds”"],
  ["like", "“Example pages”"],
  ["maxPages", "“Most pages to fetch”"],
  ["maxDepth", "“Most clicks from a seed”"],
  ["languages", "“Only these languages”"],
  ["urlColumn", "“Column of addresses”"],
  ["textColumn", "“Column of text”"],
  ["htmlColumn", "“Column of HTML”"],
  ["sheet", "“Sheet”"],
  ["encoding", "“Encoding”"],
]);

/** A sentence about a value that the server refused. `seeds.2` is the third seed. */
export function describeProblem({ field, problem }: { field: string; problem: string }): string {
  const steps = field.split(".");
  const isEntry = /^\d+$/.test(steps.at(-1)!);
  const key = steps.at(isEntry ? -2 : -1) ?? "";
  const words = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const name = FIELD_NAMES.get(key) ?? `The ${words || "request"}`;
  return `${name}${isEntry ? ` (entry ${Number(steps.at(-1)) + 1})` : ""} ${problem}.`;
}
