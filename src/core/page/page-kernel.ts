import type { Planned } from "../kernel-arrays.js";
import { fastView, writeUtf16 } from "../platform.js";
import type { Page } from "./page.js";
import type { PageWords } from "./page-words.js";

/** How much of a page a kernel can hold. Memory that no page fills is never touched, and so costs nothing. */
export interface Room {
  readonly units: number;
  readonly words: number;
  readonly blocks: number;
}

type WordArrays = Record<"units" | "forms" | "sections" | "outsideBlocks", Uint8Array> &
  Record<"hashes" | "starts" | "ends" | "blocks", Int32Array>;

const USUAL_ROOM: Room = { units: 1 << 18, words: 1 << 13, blocks: 1 << 16 };

/** The arrays of `kernels/shared/page-words.ts`. */
export function wordArrays({ units, words, blocks }: Room): Planned<keyof WordArrays> {
  return {
    units: [Uint8Array, 2 * units],
    hashes: [Int32Array, words],
    starts: [Int32Array, words],
    ends: [Int32Array, words],
    blocks: [Int32Array, words],
    forms: [Uint8Array, words],
    sections: [Uint8Array, words],
    outsideBlocks: [Uint8Array, blocks + 1],
  };
}

/** A kernel that works on a copy of a page's words. It is opened for the first page, and anew for one that it cannot hold. */
export class PageKernel<Kernel> {
  readonly #open: (room: Room) => Kernel;
  #room = USUAL_ROOM;
  #kernel: (Kernel & { readonly arrays: WordArrays }) | undefined;
  #units!: Uint8Array;
  #page: Page | undefined;
  #words: PageWords | undefined;

  /** `open` lays out `wordArrays` beside the kernel's own. */
  constructor(open: (room: Room) => Kernel) {
    this.#open = open;
  }

  holding({ page, words }: { readonly page: Page; readonly words: PageWords }): Kernel {
    if (words === this.#words) return this.#kernel!;
    const { count, source } = words;
    const unitCount = count > 0 ? words.ends[count - 1]! : 0;
    const kernel = this.#withRoom(unitCount, count, page.blocks.length);
    const { hashes, starts, ends, blocks, forms, sections, outsideBlocks } = kernel.arrays;
    writeUtf16(source, unitCount, this.#units);
    hashes.set(words.hashes);
    starts.set(words.starts);
    ends.set(words.ends);
    blocks.set(words.blocks);
    forms.set(words.forms);
    sections.set(words.sections);
    for (let block = 0; page !== this.#page && block < page.blocks.length; block++) {
      outsideBlocks[block + 1] = page.blocks[block]!.role === "main" ? 0 : 1;
    }
    this.#page = page;
    this.#words = words;
    return kernel;
  }

  #withRoom(units: number, words: number, blocks: number): Kernel & { readonly arrays: WordArrays } {
    const room = this.#room;
    if (this.#kernel && units <= room.units && words <= room.words && blocks <= room.blocks) return this.#kernel;
    const enough = (had: number, needed: number): number => (needed <= had ? had : 2 * needed);
    this.#room = {
      units: enough(room.units, units),
      words: enough(room.words, words),
      blocks: enough(room.blocks, blocks),
    };
    this.#kernel = this.#open(this.#room) as Kernel & { readonly arrays: WordArrays };
    this.#units = fastView(this.#kernel.arrays.units);
    this.#page = undefined;
    return this.#kernel;
  }
}
