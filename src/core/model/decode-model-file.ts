import { WebtaxonError } from "../errors.js";
import { asciiText, crc32, utf8Text } from "../platform.js";
import type { NumberArray, Storable } from "../typed-arrays.js";
import {
  ALIGNMENT,
  ANALYSER_VERSION,
  aligned,
  CHECKSUM_AT,
  FILE_LENGTH_AT,
  FORMAT_VERSION,
  HEADER_LENGTH_AT,
  MAGIC,
  MAX_CONTENT_DEPTH,
  PREAMBLE_LENGTH,
  SECTION_TYPES,
  type SectionReference,
  VERSION_AT,
} from "./model-file-layout.js";

interface ModelFile {
  /** Equal for equal content. */
  readonly id: string;
  readonly formatVersion: number;
  readonly analyserVersion: number;
  /** Its typed arrays are views of the file's bytes. */
  readonly content: Storable;
}

/** Checks a model file and opens it in place. `source` names the file in messages. */
export function decodeModelFile(bytes: Uint8Array, source: string = "The model data"): ModelFile {
  // Views must be aligned in memory, which a slice of a larger buffer may not be.
  const file = bytes.byteOffset % ALIGNMENT === 0 ? bytes : new Uint8Array(bytes);
  const formatVersion = checkPreamble(file, source);

  const headerEnd = PREAMBLE_LENGTH + fieldAt(file, HEADER_LENGTH_AT);
  let opened: ModelFile;
  try {
    const { analyser, id, content } = JSON.parse(utf8Text(file, PREAMBLE_LENGTH, headerEnd));
    if (!Number.isInteger(analyser) || typeof id !== "string" || content === undefined) {
      throw new Error("the header lacks a field");
    }
    const sections = file.subarray(aligned(headerEnd));
    opened = { id, formatVersion, analyserVersion: analyser, content: revive(content, sections, 0) };
  } catch (cause) {
    throw damagedModel(source, "its header cannot be read", cause);
  }
  if (opened.analyserVersion > ANALYSER_VERSION) {
    throw tooNew(source, "word analyser", opened.analyserVersion, ANALYSER_VERSION);
  }
  return opened;
}

export function damagedModel(source: string, symptom: string, cause?: unknown): WebtaxonError {
  return new WebtaxonError("model-damaged", `${source} is damaged: ${symptom}.`, {
    value: source,
    remedy: "Copy or download it again as a binary file, or train it again.",
    cause,
  });
}

function fieldAt(file: Uint8Array, at: number): number {
  return new DataView(file.buffer, file.byteOffset, file.length).getUint32(at, true);
}

/** Returns the format version. */
function checkPreamble(file: Uint8Array, source: string): number {
  if (asciiText(file, 0, MAGIC.length) !== MAGIC) {
    throw new WebtaxonError("not-a-model", `${source} is ${file.length === 0 ? "empty" : "not a webtaxon model"}.`, {
      value: source,
      remedy: "Give a file that `webtaxon train` or `model.save` wrote, unpacked if it was compressed.",
    });
  }
  if (file.length < PREAMBLE_LENGTH) throw damagedModel(source, `it ends after ${file.length} bytes`);
  const version = fieldAt(file, VERSION_AT);
  if (version > FORMAT_VERSION) throw tooNew(source, "file format", version, FORMAT_VERSION);
  if (version === 0) throw damagedModel(source, "it has no format version");
  const length = fieldAt(file, FILE_LENGTH_AT);
  if (file.length !== length) throw damagedModel(source, `it has ${file.length} bytes and should have ${length}`);
  if (crc32(file.subarray(FILE_LENGTH_AT)) !== fieldAt(file, CHECKSUM_AT)) {
    throw damagedModel(source, "its checksum does not match");
  }
  return version;
}

function tooNew(source: string, part: string, found: number, known: number): WebtaxonError {
  return new WebtaxonError(
    "model-too-new",
    `${source} comes from a newer webtaxon: it needs ${part} ${found}, and this release has ${known}.`,
    { value: found, remedy: "Upgrade webtaxon, or train the model again with this release." },
  );
}

/** Puts views in place of the header's section references. */
function revive(value: Storable, sections: Uint8Array, depth: number): Storable {
  if (typeof value !== "object" || value === null) return value;
  if (depth > MAX_CONTENT_DEPTH) throw new Error("the header is nested too deeply");
  if (Array.isArray(value)) return value.map((child) => revive(child, sections, depth + 1));
  if ("$number" in value) return Number(value.$number);
  if ("$section" in value) return viewOf(value as unknown as SectionReference, sections);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, revive(child!, sections, depth + 1)]));
}

function viewOf({ $section, offset, length }: SectionReference, sections: Uint8Array): NumberArray {
  if (!Object.hasOwn(SECTION_TYPES, $section)) throw new Error("a section has an unknown type");
  const type = SECTION_TYPES[$section];
  const isCount = (value: number): boolean => Number.isInteger(value) && value >= 0;
  if (!isCount(offset) || !isCount(length) || offset + length * type.BYTES_PER_ELEMENT > sections.length) {
    throw new Error("a section lies outside the file");
  }
  return new type(sections.buffer as ArrayBuffer, sections.byteOffset + offset, length);
}
