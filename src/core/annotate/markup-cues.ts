import type { Page } from "../page/page.js";
import { BLOCK_ROLES } from "../page/role-names.js";
import { TAG_NAMES } from "../page/tags.js";
import { hashText } from "../text/hash.js";
import { NUMBER } from "../text/word-codes.js";
import { WordList } from "../text/word-list.js";
import { type Cues, cueKind, doublings, step } from "./cues.js";
import type { PageOutline, Stretch } from "./page-outline.js";

/** Only a short block's words say what it is for: "Home", "Privacy policy", "Sponsored". */
const WORDS_READ = 6;
const LONGEST_NAMES = 120;
const NAME_WORD = /[A-Z]?[a-z]{2,}|[A-Z]{2,}/g;
/** Found inside names that are written as one word, such as `topnavbar`. */
const NAME_ROOT = /head|foot|nav|menu|side|logo|search|banner|sponsor|promo|link|list|content|main|top|bottom|copy/g;
const COPYRIGHT = /©|copyright|\(c\)/i;

const ROLE = cueKind("role");
const SHAPE = cueKind("shape");
const TAGS = cueKind("tags");
const HEADING = cueKind("heading");
const WORD = cueKind("word");
const ENDING = cueKind("ending");
const BESIDE = cueKind("beside");
const NEAR = cueKind("near");
const COPYRIGHTED = cueKind("copyright");
const NAME = cueKind("name");
const ROOT = cueKind("root");
const INSIDE = cueKind("inside");
const START = cueKind("start");
const END = cueKind("end");
const TEXT_BEFORE = cueKind("text before");
const TEXT_AFTER = cueKind("text after");
const PLACE = cueKind("place");
const SIZE = cueKind("size");
const ITEMS = cueKind("items");
const CONTAINER = cueKind("container");
const OPENING = cueKind("opening");

const TAG_HASHES = TAG_NAMES.map((name) => hashText(name));
const OTHER_TAG = hashText("other");

const words = new WordList();

/** What a block's own text and its neighbours in the source say. */
export function blockCues(page: Page, outline: PageOutline, index: number): Cues {
  const { blocks, text } = page;
  const { start, end, role, heading, element } = blocks[index]!;
  const around = (reach: number): Stretch => ({
    first: Math.max(0, index - reach),
    end: Math.min(blocks.length, index + reach + 1),
  });
  const own = around(0);
  const links = step(outline.linkDensity(own), 3);
  const tag = tagOf(page, element);
  const cues = [
    ROLE(BLOCK_ROLES.indexOf(role)),
    ROLE(BLOCK_ROLES.indexOf(role), links + 1),
    SHAPE(doublings(end - start), links),
    TAGS(tag, links),
    TAGS(tag, tagOf(page, element < 0 ? -1 : page.markup.parent(element))),
    HEADING(heading),
    ENDING(Number(".!?。".includes(text[end - 1]!))),
    ...placeCues(outline, own, 0),
  ];
  for (const reach of [1, 4]) cues.push(NEAR(reach, ...itemsOf(outline, around(reach))));
  for (const side of [-1, 1]) {
    const other = blocks[index + side];
    cues.push(other ? BESIDE(side, step(other.linkLength / (other.end - other.start), 3), links) : BESIDE(side, -1));
  }
  if (isCopyright(page, index)) cues.push(COPYRIGHTED(0));
  words.read(text.slice(start, end), WORDS_READ + 1);
  const read = words.count > WORDS_READ ? 1 : words.count;
  for (let word = 0; word < read; word++) cues.push(WORD(words.forms[word] === NUMBER ? 0 : words.hashes[word]!));
  return cues;
}

/** What the blocks inside an element are like together. `level` tells a block's containers apart. */
export function containerCues(page: Page, outline: PageOutline, element: number, level: number): Cues {
  const stretch = outline.inside(element);
  const [links, itemLength] = itemsOf(outline, stretch);
  const cues = [
    ITEMS(level, links, itemLength),
    SIZE(level, doublings(outline.count(stretch)), links >> 1),
    CONTAINER(level, tagOf(page, element), links >> 1),
    OPENING(level, Number(page.blocks[stretch.first]!.heading > 0), links >> 1),
    ...placeCues(outline, stretch, level),
  ];
  if (isCopyright(page, stretch.end - 1)) cues.push(COPYRIGHTED(level));
  return cues;
}

/** The start of an element's id and class. */
export function namesOf({ markup }: Page, element: number): string {
  return `${markup.attribute(element, "id") ?? ""} ${markup.attribute(element, "class") ?? ""}`.slice(0, LONGEST_NAMES);
}

/** An element's tag, and the words of its names. */
export function nameCues(page: Page, element: number, names: string): Cues {
  const cues = new Set([INSIDE(tagOf(page, element))]);
  if (names.length > 1) {
    for (const word of names.match(NAME_WORD) ?? []) cues.add(NAME(hashText(word.toLowerCase())));
    for (const root of names.toLowerCase().match(NAME_ROOT) ?? []) cues.add(ROOT(hashText(root)));
  }
  return [...cues];
}

function placeCues(outline: PageOutline, stretch: Stretch, level: number): Cues {
  const before = outline.before(stretch);
  const after = outline.after(stretch);
  const prose = (part: Stretch): number => outline.length(part) * (1 - outline.linkDensity(part));
  const place = outline.length(before) / (outline.length(before) + outline.length(after) || 1);
  return [
    START(level, doublings(outline.count(before))),
    END(level, doublings(outline.count(after))),
    TEXT_BEFORE(level, doublings(prose(before)) >> 1, step(outline.linkDensity(stretch), 2)),
    TEXT_AFTER(level, doublings(prose(after)) >> 1, step(outline.linkDensity(stretch), 2)),
    PLACE(level, step(place, 8)),
  ];
}

/** How much of a stretch is links, and how long its blocks are. */
function itemsOf(outline: PageOutline, stretch: Stretch): [links: number, length: number] {
  return [step(outline.linkDensity(stretch), 6), doublings(outline.length(stretch) / (outline.count(stretch) || 1))];
}

/** By name, since a stored classifier must outlive the numbering of tags. */
function tagOf({ markup }: Page, element: number): number {
  return element < 0 ? 0 : (TAG_HASHES[markup.tagId(element)] ?? OTHER_TAG);
}

function isCopyright({ blocks, text }: Page, index: number): boolean {
  const { start, end } = blocks[index]!;
  return COPYRIGHT.test(text.slice(start, Math.min(end, start + LONGEST_NAMES)));
}
