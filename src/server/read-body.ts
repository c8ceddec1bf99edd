import type { Readable } from "node:stream";
import type { FastifyRequest } from "fastify";
import { megabytes } from "../sources/limits.js";
import { HttpError } from "./http-error.js";
import { SERVER_LIMITS } from "./limits.js";
import { parseJsonBody } from "./parse-json-body.js";

const BODY_BYTES = {
  rows: SERVER_LIMITS.pageBodyBytes,
  page: SERVER_LIMITS.pageBodyBytes,
  file: SERVER_LIMITS.uploadBytes,
};

/** The types of a body that is a page rather than a JSON row. */
export const PAGE_TYPES = ["text/html", "application/xhtml+xml", "text/plain", "application/octet-stream"];

export function mediaTypeOf({ headers }: FastifyRequest): string {
  return (headers["content-type"] ?? "").split(";", 1)[0]!.trim().toLowerCase();
}

export function checkBodySize(request: FastifyRequest, bytes: number): void {
  const { body } = request.routeOptions.config;
  const limit = body ? BODY_BYTES[body] : SERVER_LIMITS.smallBodyBytes;
  if (bytes <= limit) return;
  const size = body ? megabytes(limit) : `${limit / 1000} KB`;
  throw new HttpError(413, "too-large", `The body is larger than ${size}, the most that this route takes.`);
}

/** A body as its route wants it: parsed JSON, or a Buffer. */
export async function readBody(request: FastifyRequest, stream: Readable): Promise<unknown> {
  const { body: wanted } = request.routeOptions.config;
  const type = mediaTypeOf(request);
  if ((request.headers["content-encoding"] ?? "identity") !== "identity") {
    throw unsupported("The body has a Content-Encoding. Send it as it is; an uploaded file may itself be gzipped.");
  }
  if (type === "multipart/form-data") {
    throw unsupported("The body is a form. Send the content alone, as curl --data-binary does.");
  }
  const bytes = await collect(request, stream);
  if (wanted === "file" || (wanted === "page" && PAGE_TYPES.includes(type))) return bytes;
  if (bytes.length === 0) return undefined;
  if (type === "application/json") return parseJsonBody(bytes);
  const others = wanted === "page" ? ", or text/html for a page as it is" : "";
  throw unsupported(`The body's type is "${type.slice(0, 100)}". Send Content-Type: application/json${others}.`);
}

function collect(request: FastifyRequest, stream: Readable): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let bytes = 0;
    const fail = (error: unknown): void => {
      chunks.length = 0;
      stream.off("data", add).off("end", end);
      reject(error);
    };
    const add = (chunk: Buffer): void => {
      chunks.push(chunk);
      bytes += chunk.length;
      try {
        // A body in chunks has not said its size.
        checkBodySize(request, bytes);
        request.ticket?.hold({ bytes });
      } catch (error) {
        fail(error);
      }
    };
    const end = (): void => resolve(Buffer.concat(chunks.splice(0), bytes));
    const cut = (): void => fail(new HttpError(400, "invalid-request", "The body was cut short."));
    if (stream.destroyed) cut();
    else stream.on("data", add).on("end", end).on("error", cut);
  });
}

function unsupported(message: string): HttpError {
  return new HttpError(415, "unsupported-type", message);
}
