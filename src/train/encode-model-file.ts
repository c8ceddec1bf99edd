import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";
import { WebtaxonError } from "../core/errors.js";
import type { Classifier } from "../core/model/classifier.js";
import { loadClassifier } from "../core/model/load-model.js";
import type { ModelContent } from "../core/model/model-content.js";
import {
  ANALYSER_VERSION,
  aligned,
  CHECKSUM_AT,
  FILE_LENGTH_AT,
  FORMAT_VERSION,
  HEADER_LENGTH_AT,
  MAGIC,
  MAX_FILE_BYTES,
  PREAMBLE_LENGTH,
  SECTION_TYPES,
  type SectionReference,
  type SectionType,
  VERSION_AT,
} from "../core/model/model-file-layout.js";
import type { NumberArray, Storable } from "../core/typed-arrays.js";

const ID_DIGITS = 16;

/** The bytes of a model file, in shared memory. The same content always gives the same bytes. */
export function encodeModelFile(content: Storable): Uint8Array {
  const sections = new Sections();
  const described = JSON.stringify(content, (_key, value: Storable | undefined) => describe(value, sections));
  const digest = createHash("sha256").update(described);
  for (const array of sections.references.keys()) digest.update(array);
  const id = digest.digest("hex").slice(0, ID_DIGITS);
  const header = Buffer.from(`{"analyser":${ANALYSER_VERSION},"id":"${id}","content":${described}}`);

  const sectionsStart = aligned(PREAMBLE_LENGTH + header.length);
  const length = sectionsStart + sections.byteLength;
  if (length > MAX_FILE_BYTES) {
    throw new WebtaxonError("model-too-large", `The model would take ${length} bytes, and a model file holds 2 GB.`, {
      value: length,
      remedy: "Train with fewer features (--min-pages, --select).",
    });
  }
  const file = Buffer.from(new SharedArrayBuffer(length));
  file.write(MAGIC, "latin1");
  file.writeUInt32LE(FORMAT_VERSION, VERSION_AT);
  file.writeUInt32LE(length, FILE_LENGTH_AT);
  file.writeUInt32LE(header.length, HEADER_LENGTH_AT);
  file.set(header, PREAMBLE_LENGTH);
  for (const [array, { offset }] of sections.references) {
    file.set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), sectionsStart + offset);
  }
  file.writeUInt32LE(crc32(file.subarray(FILE_LENGTH_AT)), CHECKSUM_AT);
  return new Uint8Array(file.buffer);
}

/** Lays typed arrays out one after another. An array that the content holds twice is stored once. */
class Sections {
  readonly references = new Map<NumberArray, SectionReference>();
  byteLength = 0;

  referTo(array: NumberArray): SectionReference {
    let reference = this.references.get(array);
    if (!reference) {
      const [type] = Object.entries(SECTION_TYPES).find(([, arrayType]) => array instanceof arrayType)!;
      reference = { $section: type as SectionType, offset: aligned(this.byteLength), length: array.length };
      this.references.set(array, reference);
      this.byteLength = reference.offset + array.byteLength;
    }
    return reference;
  }
}

/** What stands in the header for a value's children; JSON.stringify then visits each of them. */
function describe(value: Storable | undefined, sections: Sections): unknown {
  if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
  if (typeof value !== "object" || value === null) return value;
  if (ArrayBuffer.isView(value)) return sections.referTo(value);
  if (Array.isArray(value)) return value.map(withoutToJson);
  // Sorted, so that the order in which options were given does not change the bytes.
  const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(entries.map(([key, child]) => [key, withoutToJson(child)]));
}

/** A Buffer would spell itself out as a list of numbers before `describe` saw it. */
function withoutToJson(value: Storable | undefined): Storable | undefined {
  return Buffer.isBuffer(value) ? new Uint8Array(value.buffer, value.byteOffset, value.length) : value;
}

/** A newly trained model goes through its file's bytes, so that it answers just as it will after saving and loading. */
export function classifierOfContent(content: ModelContent): Promise<Classifier> {
  return loadClassifier(encodeModelFile(content));
}
