/** Cuts the text that the scanner meets into blocks, links and emphasised ranges. */
import { MAX_PIECES } from "../../src/core/page/limits";
import { MAIN_ROLE } from "./host";
import { top } from "./open-elements";
import { blocks, emphases, links } from "./output";
import { addUntilTag, clearText, endLine, markText, rewindText, textEnd, textLength } from "./text";

/** Characters in the finished blocks of main content. */
export let mainLength = 0;
export let isBetweenBlocks = true;
let pieces = 0;

let blockStart = 0;
let blockLinkLength = 0;
// These three are those of the element in which the block's text began.
let blockRole = 0;
let blockHeading = 0;
let blockElement = 0;

let linkElement = -1;
let linkStart = 0;
let linkRole = 0;
let linkHrefStart = 0;
let linkHrefEnd = 0;

let emphasisDepth = 0;
let emphasisStart = 0;

export function clearContent(): void {
  clearText();
  mainLength = pieces = blockStart = blockLinkLength = emphasisDepth = 0;
  isBetweenBlocks = true;
  linkElement = -1;
}

/** All that `closeContent` changes, as it was before. */
@unmanaged
class OpenContent {
  blocksEnd!: usize;
  linksEnd!: usize;
  emphasesEnd!: usize;
  mainLength!: i32;
  pieces!: i32;
  blockStart!: i32;
  blockLinkLength!: i32;
  linkElement!: i32;
  emphasisDepth!: i32;
  isBetweenBlocks!: bool;
}

const saved = changetype<OpenContent>(memory.data(offsetof<OpenContent>()));

/** Ends the open link and block, where a scan stops. */
export function closeContent(): void {
  saved.blocksEnd = blocks.end;
  saved.linksEnd = links.end;
  saved.emphasesEnd = emphases.end;
  saved.mainLength = mainLength;
  saved.pieces = pieces;
  saved.blockStart = blockStart;
  saved.blockLinkLength = blockLinkLength;
  saved.linkElement = linkElement;
  saved.emphasisDepth = emphasisDepth;
  saved.isBetweenBlocks = isBetweenBlocks;
  markText();
  endLink();
  endBlock();
}

/** Undoes `closeContent`. */
export function reopenContent(): void {
  blocks.end = saved.blocksEnd;
  links.end = saved.linksEnd;
  emphases.end = saved.emphasesEnd;
  mainLength = saved.mainLength;
  pieces = saved.pieces;
  blockStart = saved.blockStart;
  blockLinkLength = saved.blockLinkLength;
  linkElement = saved.linkElement;
  emphasisDepth = saved.emphasisDepth;
  isBetweenBlocks = !!saved.isBetweenBlocks;
  rewindText();
}

export function isFull(): bool {
  return pieces >= MAX_PIECES;
}

/** Adds the text from `start` to the next tag, and returns where that is. */
export function addText(start: i32): i32 {
  if (blockRole !== top.role) endBlock();
  const before = textLength();
  const end = addUntilTag(start);
  const added = textLength() - before;
  if (added > 0 && isBetweenBlocks) {
    isBetweenBlocks = false;
    blockRole = top.role;
    blockHeading = top.heading;
    blockElement = top.blockElement;
  }
  if (linkElement >= 0) blockLinkLength += added;
  return end;
}

export function endBlock(): void {
  if (isBetweenBlocks) return;
  const end = endLine();
  blocks.push(blockStart);
  blocks.push(end);
  blocks.push(blockRole);
  blocks.push(blockHeading);
  blocks.push(blockElement);
  blocks.push(min(blockLinkLength, end - blockStart));
  pieces++;
  if (blockRole === MAIN_ROLE) mainLength += end - blockStart;
  blockStart = textLength();
  isBetweenBlocks = true;
  blockLinkLength = 0;
  // An emphasis left open would otherwise mark the rest of the page.
  emphasisDepth = min(emphasisDepth, 1);
  endEmphasis();
}

export function startLink(element: i32, hrefStart: i32, hrefEnd: i32): void {
  linkHrefStart = hrefStart;
  linkHrefEnd = hrefEnd;
  linkElement = element;
  linkStart = textLength();
  linkRole = top.role;
}

export function endLink(): void {
  if (linkElement < 0) return;
  links.push(linkStart);
  links.push(max(linkStart, textEnd()));
  links.push(linkElement);
  links.push(linkRole);
  links.push(linkHrefStart);
  links.push(linkHrefEnd);
  pieces++;
  linkElement = -1;
}

export function startEmphasis(): void {
  if (emphasisDepth++ === 0) emphasisStart = textLength();
}

export function endEmphasis(): void {
  if (emphasisDepth === 0 || --emphasisDepth > 0 || textEnd() <= emphasisStart) return;
  emphases.push(emphasisStart);
  emphases.push(textEnd());
}
