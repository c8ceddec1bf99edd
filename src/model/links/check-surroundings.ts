import { UsageError } from "../../errors.js";
import { type Neighbour, RELATIONS } from "../../features/links/neighbour.js";
import type { SiteTopic, Surroundings } from "../../features/links/surroundings.js";

const TEXT_FIELDS = ["url", "topic", "title", "headings", "anchor", "nearby"] as const;
const NEIGHBOUR_FORM = `a relation (${RELATIONS.join(", ")}), and strings for any of ${TEXT_FIELDS.join(", ")}`;

export function checkSurroundings({ neighbours, siteTopics }: Surroundings): void {
  checkList("neighbours", neighbours, isNeighbour, NEIGHBOUR_FORM);
  checkList("siteTopics", siteTopics, isSiteTopic, "a topic and a number of pages");
}

function checkList<Entry>(
  name: string,
  list: readonly Entry[] | undefined,
  isSound: (entry: Entry | undefined) => boolean,
  form: string,
): void {
  if (list === undefined || (Array.isArray(list) && list.every(isSound))) return;
  throw new UsageError("invalid-option", `The option ${name} is not a list of the right form.`, {
    value: Array.isArray(list) ? list.find((entry) => !isSound(entry)) : list,
    remedy: `Give each entry ${form}.`,
  });
}

function isNeighbour(given: Neighbour | undefined): boolean {
  if (!given || !RELATIONS.includes(given.relation)) return false;
  return TEXT_FIELDS.every((field) => typeof (given[field] ?? "") === "string");
}

function isSiteTopic(given: SiteTopic | undefined): boolean {
  return typeof given?.topic === "string" && Number.isFinite(given.pages) && given.pages >= 0;
}
