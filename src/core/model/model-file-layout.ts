/**
 * Models hold hashes of words, so they only work with the analyser that made them.
 * Raise this with any change to how words are split, folded or hashed, and keep the old way for old models.
 */
export const ANALYSER_VERSION = 1;

/** The layout is described in docs/model-file.md. */
export const MAGIC = "WEBTAXON";
export const FORMAT_VERSION = 1;

/** Where the preamble's 32-bit fields stand. The checksum covers everything after itself. */
export const VERSION_AT = 8;
export const CHECKSUM_AT = 12;
export const FILE_LENGTH_AT = 16;
export const HEADER_LENGTH_AT = 20;
export const PREAMBLE_LENGTH = 24;

/** Enough for any typed array and for 128-bit loads. */
export const ALIGNMENT = 16;

export const MAX_FILE_BYTES = 2 ** 31 - 1;
export const MAX_CONTENT_DEPTH = 64;

export const SECTION_TYPES = {
  int8: Int8Array,
  uint8: Uint8Array,
  int16: Int16Array,
  uint16: Uint16Array,
  int32: Int32Array,
  uint32: Uint32Array,
  float32: Float32Array,
  float64: Float64Array,
} as const;
export type SectionType = keyof typeof SECTION_TYPES;

/** Stands in the header for a typed array. The offset counts from the first section. */
export interface SectionReference {
  $section: SectionType;
  offset: number;
  length: number;
}

export function aligned(offset: number): number {
  return Math.ceil(offset / ALIGNMENT) * ALIGNMENT;
}
