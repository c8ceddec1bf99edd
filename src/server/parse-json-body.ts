import { messageOf } from "../core/errors.js";
import { HttpError } from "./http-error.js";
import { SERVER_LIMITS } from "./limits.js";

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

export function parseJsonBody(bytes: Buffer): unknown {
  if (hasTooManyValues(bytes)) {
    throw new HttpError(413, "too-large", `The body has more than ${SERVER_LIMITS.jsonValues} JSON values.`);
  }
  const text = bytes.toString();
  try {
    return JSON.parse(text.startsWith("\ufeff") ? text.slice(1) : text);
  } catch (error) {
    throw new HttpError(400, "invalid-json", `The body is not JSON (${messageOf(error)}).`);
  }
}

/** Millions of tiny values would hold the event loop for seconds. */
function hasTooManyValues(bytes: Buffer): boolean {
  let left = SERVER_LIMITS.jsonValues;
  if (bytes.length <= 2 * left) return false;
  let inString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) inString = !inString;
    else if (byte === BACKSLASH) at++;
    else if (!inString && (byte === COMMA || byte === BRACKET || byte === BRACE) && --left < 0) return true;
  }
  return false;
}
