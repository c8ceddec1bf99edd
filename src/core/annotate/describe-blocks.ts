import type { Layout } from "../page/layout.js";
import type { Page } from "../page/page.js";
import type { Cues } from "./cues.js";
import { blockCues, containerCues, nameCues, namesOf } from "./markup-cues.js";
import { isSeen, PageOutline } from "./page-outline.js";
import { VisualCues } from "./visual-cues.js";

/** Stored classifiers name this. Whatever changes a cue must keep the old cues under the old number. */
export const CUES_VERSION = 1;

/** A block's first two containers are the smallest elements around it that hold this many blocks. */
const CONTAINER_BLOCKS = [3, 12];
/** Its third is the largest that holds no more than this share of the page's text. */
const REGION_SHARE = 0.3;
/** The names of an element that holds more than this share describe the page, not a part of it. */
const WRAPPER_SHARE = 0.9;
const ANCESTORS_NAMED = 12;

/**
 * The cues of each block that a visitor could see, in groups. `digest` is called once for a group, however many
 * blocks share it, so that a classifier scores each container once.
 */
export function describeBlocks<Digest>(
  page: Page,
  layout: Layout | undefined,
  digest: (cues: Cues) => Digest,
): (Digest[] | undefined)[] {
  const { markup, blocks } = page;
  const outline = new PageOutline(page);
  const visual = layout && new VisualCues(page, layout);
  const pageLength = outline.length(outline.whole);
  const isAtMost = (element: number, share: number): boolean =>
    element >= 0 && outline.length(outline.inside(element)) <= share * pageLength;

  const containers = [
    ...CONTAINER_BLOCKS.map((least) =>
      nearestAround(page, (element) => outline.count(outline.inside(element)) >= least),
    ),
    nearestAround(page, (element) => !isAtMost(markup.parent(element), REGION_SHARE)),
  ].map((containerOf, index) => ({
    containerOf,
    describe: remembered((element) =>
      digest([...containerCues(page, outline, element, index + 1), ...(visual?.ofContainer(element, index + 1) ?? [])]),
    ),
  }));
  const byNames = new Map<string, Digest>();
  const describeNames = remembered((element) => {
    const names = namesOf(page, element);
    const key = `${markup.tagId(element)} ${names}`;
    if (!byNames.has(key)) byNames.set(key, digest(nameCues(page, element, names)));
    return byNames.get(key)!;
  });

  return blocks.map(({ role, element }, index) => {
    if (!isSeen(role)) return undefined;
    const own = blockCues(page, outline, index);
    const groups = [digest(visual ? own.concat(visual.ofBlock(index)) : own)];
    for (const { containerOf, describe } of containers) groups.push(describe(containerOf[element] ?? -1));
    let ancestor = element;
    for (let named = 0; named < ANCESTORS_NAMED && isAtMost(ancestor, WRAPPER_SHARE); named++) {
      groups.push(describeNames(ancestor));
      ancestor = markup.parent(ancestor);
    }
    return groups;
  });
}

/** For each element, itself or its nearest ancestor that passes the test; -1 where none does. */
function nearestAround({ markup }: Page, passes: (element: number) => boolean): Int32Array {
  const nearest = new Int32Array(markup.elementCount);
  for (let element = 0; element < nearest.length; element++) {
    const parent = markup.parent(element);
    nearest[element] = passes(element) ? element : parent < 0 ? -1 : nearest[parent]!;
  }
  return nearest;
}

function remembered<Value>(make: (element: number) => Value): (element: number) => Value {
  const made = new Map<number, Value>();
  return (element) => {
    let value = made.get(element);
    if (value === undefined) {
      value = make(element);
      made.set(element, value);
    }
    return value;
  };
}
