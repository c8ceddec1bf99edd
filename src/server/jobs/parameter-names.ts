import { UsageError } from "../../core/errors.js";
import { OptionError } from "../../core/options.js";
import { HttpError } from "../http-error.js";
import { InvalidRequest } from "../invalid-request.js";

const FLAGS = /(?<=^|\s)--((?:url|html|text|title|id)-column|input-format|sheet|encoding|topic|like)\b/g;

/** File readers and the crawler name the command's flags. Over HTTP, the caller can change only their twins. */
export function withParameterNames(message: string): string {
  return message.replace(FLAGS, (_, flag: string) => {
    const name = flag.replace(/-(.)/, (_dash, letter: string) => letter.toUpperCase());
    return `the parameter ${name === "topic" ? "topics" : name}`;
  });
}

/** For a `catch`. */
export function refuseInParameters(error: unknown): never {
  if (error instanceof OptionError) throw InvalidRequest.ofOption(error);
  throw error instanceof UsageError ? new HttpError(400, error.code, withParameterNames(error.message)) : error;
}
