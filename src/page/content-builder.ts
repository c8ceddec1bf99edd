import { MAIN } from "./element-role.js";
import { MAX_PIECES } from "./limits.js";
import type { OpenElement } from "./open-elements.js";
import { BLOCK_ROLES, type Block, type BlockRole, type Link, type TextRange } from "./page.js";
import { TextBuffer } from "./text-buffer.js";

const text = new TextBuffer();

/** Cuts the text that the scanner meets into blocks, links and emphasised ranges. */
export class ContentBuilder {
  readonly blocks: Block[] = [];
  readonly links: Link[] = [];
  readonly emphases: TextRange[] = [];
  /** Characters in the finished blocks of main content. */
  mainLength = 0;
  isFull = false;
  private blockStart = 0;
  /** The element in which the current block's text began. */
  private blockOwner: OpenElement | undefined = undefined;
  private blockLinkLength = 0;
  private linkElement = -1;
  private linkStart = 0;
  private linkRole: BlockRole = "main";
  private emphasisDepth = 0;
  private emphasisStart = 0;

  get isBetweenBlocks(): boolean {
    return this.blockOwner === undefined;
  }

  /** Adds the text from `start` to the next tag, and returns where that is. */
  addText(bytes: Buffer, start: number, owner: OpenElement): number {
    if (this.blockOwner !== undefined && this.blockOwner.role !== owner.role) this.endBlock();
    const before = text.length;
    const end = text.addUntilTag(bytes, start);
    if (text.length > before) {
      this.blockOwner ??= owner;
      if (this.linkElement >= 0) this.blockLinkLength += text.length - before;
    }
    return end;
  }

  endWord(): void {
    text.endWord();
  }

  endBlock(): void {
    const owner = this.blockOwner;
    if (owner === undefined) return;
    const start = this.blockStart;
    const end = text.endLine();
    const linkLength = Math.min(this.blockLinkLength, end - start);
    const role = BLOCK_ROLES[owner.role]!;
    this.blocks.push({ start, end, role, heading: owner.heading, element: owner.blockElement, linkLength });
    this.checkRoom();
    if (owner.role === MAIN) this.mainLength += end - start;
    this.blockStart = text.length;
    this.blockOwner = undefined;
    this.blockLinkLength = 0;
    // An emphasis left open would otherwise mark the rest of the page.
    while (this.emphasisDepth > 0) this.endEmphasis();
  }

  startLink(element: number, role: number): void {
    this.linkElement = element;
    this.linkStart = text.length;
    this.linkRole = BLOCK_ROLES[role]!;
  }

  endLink(): void {
    if (this.linkElement < 0) return;
    const start = this.linkStart;
    this.links.push({ start, end: Math.max(start, text.textEnd), element: this.linkElement, role: this.linkRole });
    this.linkElement = -1;
    this.checkRoom();
  }

  startEmphasis(): void {
    if (this.emphasisDepth++ === 0) this.emphasisStart = text.length;
  }

  endEmphasis(): void {
    if (this.emphasisDepth === 0 || --this.emphasisDepth > 0) return;
    if (text.textEnd > this.emphasisStart) this.emphases.push({ start: this.emphasisStart, end: text.textEnd });
  }

  finish(): string {
    this.endLink();
    this.endBlock();
    return text.take();
  }

  private checkRoom(): void {
    this.isFull = this.blocks.length + this.links.length >= MAX_PIECES;
  }
}
