import { withoutCredentials } from "../credentials.js";
import { messageOf, UsageError, WebtaxonError } from "../errors.js";
import { BUNDLED_MODEL, HAS_FILES, HAS_PACKAGE_FILES, readModelFile } from "../platform.js";
import { MAX_FILE_BYTES } from "./model-file-layout.js";

/** A model file's path, URL or bytes. */
export type ModelSource = string | URL | Uint8Array | ArrayBuffer;

const LONGEST_NAME = 200;

/** The file's bytes, and what messages call it. Where there are files, a string is a path and is never fetched. */
export async function readModelSource(source: ModelSource = bundledModel()): Promise<[Uint8Array, name: string]> {
  if (source instanceof Uint8Array) return [source, "The model data"];
  if (source instanceof ArrayBuffer) return readModelSource(new Uint8Array(source));
  if (typeof source !== "string" && !(source instanceof URL)) {
    throw new UsageError("not-a-model", "A model is loaded from a path, a URL or bytes.", {
      value: source,
      remedy: "Pass a string, a URL, a Uint8Array, an ArrayBuffer, or nothing for the bundled model.",
    });
  }
  if (HAS_FILES && (typeof source === "string" || source.protocol === "file:")) {
    return [await readModelFile(source), String(source)];
  }
  // A query may hold a signature.
  const name = withoutCredentials(String(source)).split("?")[0]!.slice(0, LONGEST_NAME);
  return [await download(source, name), name];
}

function bundledModel(): string {
  if (HAS_PACKAGE_FILES) return BUNDLED_MODEL;
  throw new WebtaxonError("model-not-found", "A bundle does not hold the bundled model.", {
    remedy: "Ship the file webtaxon/general.model with it, and give `loadModel` that file's URL, path or bytes.",
  });
}

async function download(url: string | URL, name: string): Promise<Uint8Array> {
  let status: number | undefined;
  try {
    const response = await fetch(url);
    status = response.status;
    const isTooLarge = Number(response.headers.get("content-length")) > MAX_FILE_BYTES;
    if (response.ok && !isTooLarge) return new Uint8Array(await response.arrayBuffer());
    await response.body?.cancel();
    throw new Error(response.ok ? "it is larger than any model" : `the server answered with HTTP ${status}`);
  } catch (cause) {
    const reason = messageOf(cause).replace(String(url), () => name);
    throw new WebtaxonError(
      status === 404 ? "model-not-found" : "model-unreadable",
      `The model at ${name} cannot be downloaded: ${reason}.`,
      { value: name, remedy: "Check the address. In a browser, another origin must allow the request (CORS).", cause },
    );
  }
}
