/** What the caller supplies. */
import { Bytes, Floats, Ints } from "../shared/arrays";

/** Copies a block of rows, and their scales, to this memory. */
export declare function copyBlock(block: i32): void;
export declare const isCopied: Bytes;
export declare const blockBits: i32;

export declare const table: Bytes;
export declare const rowBytes: i32;
export declare const scales: Floats;
export declare const scalesLength: i32;

/** The vector. Both are overwritten. */
export declare const indices: Ints;
export declare const values: Floats;
/** Rows are read in steps of 16 bytes, so it has room past the last column, where it holds nothing of use. */
export declare const sums: Floats;
