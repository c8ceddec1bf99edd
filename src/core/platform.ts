// The core's one door to Node: files, and faster ways with bytes. Node's modules are asked for at run time and never
// imported, so a bundler has nothing to resolve. Where there are none, web standards do the work.
import { messageOf, WebtaxonError } from "./errors.js";
import { MAX_FILE_BYTES } from "./model/model-file-layout.js";
import required from "./required.cjs";

const node: NodeJS.Process | undefined = globalThis.process;
const buffers = node?.getBuiltinModule?.("node:buffer");
const NodeBuffer = buffers?.Buffer;

export const HAS_FILES: boolean = buffers !== undefined;

/** Found by name, so that a bundle finds it too, if webtaxon is installed beside it. */
const PACKAGE_FOLDER = HAS_FILES ? findPackage(node!) : undefined;

export const BUNDLED_MODEL: string = packageFile("models/general.model");

function findPackage(node: NodeJS.Process): string | undefined {
  const { dirname, resolve } = node.getBuiltinModule("node:path");
  try {
    // A CommonJS bundle has no `import.meta`.
    const lookUp = node.getBuiltinModule("node:module").createRequire(import.meta.url ?? resolve(node.argv[1] ?? "-"));
    return dirname(lookUp.resolve("webtaxon/package.json"));
  } catch {
    return undefined;
  }
}

/** False in a browser, and in a bundle that runs without `node_modules`. */
export const HAS_PACKAGE_FILES: boolean = PACKAGE_FOLDER !== undefined;

/** The path of a file shipped in the package, such as `models/general.model`. */
export function packageFile(path: string): string {
  return PACKAGE_FOLDER ? node!.getBuiltinModule("node:path").join(PACKAGE_FOLDER, path) : `webtaxon/${path}`;
}

/** A file shipped in the package. `part` says what it is, for where the package is out of reach. */
export function readPackageFile(path: string, part: string = "data of webtaxon's"): Buffer {
  if (!HAS_PACKAGE_FILES) {
    throw new WebtaxonError("missing-part", `The model needs ${part}, a file that a bundle does not hold (${path}).`, {
      value: path,
      remedy: "Run it in Node with webtaxon installed.",
    });
  }
  return node!.getBuiltinModule("node:fs").readFileSync(packageFile(path));
}

/** As `readPackageFile`, for gzipped JSON. */
export function readPackageJson<Content>(path: string, part: string): Content {
  const packed = readPackageFile(path, part);
  return JSON.parse(node!.getBuiltinModule("node:zlib").gunzipSync(packed).toString());
}

/** A model file's bytes, in memory that threads can share. */
export async function readModelFile(source: string | URL): Promise<Uint8Array> {
  try {
    const file = await node!.getBuiltinModule("node:fs/promises").open(source);
    try {
      const { size } = await file.stat();
      if (size > MAX_FILE_BYTES) throw new Error("it is larger than any model");
      const bytes = new Uint8Array(new SharedArrayBuffer(size));
      let filled = 0;
      while (filled < size) {
        const { bytesRead } = await file.read(bytes, filled, size - filled, filled);
        if (bytesRead === 0) break;
        filled += bytesRead;
      }
      return bytes.subarray(0, filled);
    } finally {
      await file.close();
    }
  } catch (cause) {
    const path = String(source);
    const isMissing = (cause as NodeJS.ErrnoException).code === "ENOENT";
    throw new WebtaxonError(
      isMissing ? "model-not-found" : "model-unreadable",
      isMissing ? `There is no model file at ${path}.` : `The model file ${path} cannot be read: ${messageOf(cause)}.`,
      { value: path, remedy: "Give the path of a file that `webtaxon train` wrote.", cause },
    );
  }
}

/** An interrupted save leaves the old model whole. */
export async function saveModelFile(path: string, bytes: Uint8Array): Promise<void> {
  if (!HAS_FILES) {
    throw new WebtaxonError("model-unwritable", "There is no file system here to save the model in.", {
      value: path,
      remedy: "Keep what `model.toBytes()` gives.",
    });
  }
  // The `browser` field of package.json keeps this module out of a browser's bundle.
  const files = await import("../replace-file.js");
  try {
    await files.replaceFile(path, bytes);
  } catch (cause) {
    throw unwritableModel(path, cause);
  }
}

export function unwritableModel(path: string, cause: unknown): WebtaxonError {
  return new WebtaxonError("model-unwritable", `The model cannot be saved as ${path}: ${messageOf(cause)}.`, {
    value: path,
    remedy: "Name a file in a folder that you may write to and that has room.",
    cause,
  });
}

/** The same bytes, not a copy. Only for code that runs in Node. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return bytes instanceof NodeBuffer! ? bytes : NodeBuffer!.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The same bytes, as a view that is searched and decoded faster where the platform has one. */
export function fastView(bytes: Uint8Array): Uint8Array {
  return NodeBuffer ? asBuffer(bytes) : bytes;
}

type Decode = (bytes: Uint8Array, start?: number, end?: number) => string;

function decoderOf(encoding: "utf-8" | "utf-16le" | "latin1"): Decode {
  if (NodeBuffer) return (bytes, start, end) => asBuffer(bytes).toString(encoding, start, end);
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  return (bytes, start, end) => decoder.decode(bytes.subarray(start, end));
}

export const utf8Text: Decode = decoderOf("utf-8");
export const utf16Text: Decode = decoderOf("utf-16le");
/** A character for each byte, to search for ASCII in. What the other bytes become depends on the platform. */
export const asciiText: Decode = decoderOf("latin1");

export function utf8Bytes(text: string): Uint8Array {
  return NodeBuffer ? NodeBuffer.from(text) : new TextEncoder().encode(text);
}

export function base64Bytes(text: string): Uint8Array {
  return NodeBuffer ? NodeBuffer.from(text, "base64") : Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0));
}

/** Writes the first `length` units of a text. `target` begins at an even address. */
export function writeUtf16(text: string, length: number, target: Uint8Array): void {
  if (NodeBuffer) {
    asBuffer(target).write(text, 0, 2 * length, "utf16le");
    return;
  }
  const units = new Uint16Array(target.buffer, target.byteOffset, length);
  for (let at = 0; at < length; at++) units[at] = text.charCodeAt(at);
}

export function isUtf8(bytes: Uint8Array): boolean {
  if (buffers) return buffers.isUtf8(bytes);
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function crc32(bytes: Uint8Array): number {
  return HAS_FILES ? node!.getBuiltinModule("node:zlib").crc32(bytes) : required.crc32().buf(bytes) >>> 0;
}
