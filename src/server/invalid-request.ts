import type { FastifySchemaValidationError } from "fastify";
import type { z } from "zod";
import { withoutCredentials } from "../core/credentials.js";
import type { OptionError } from "../core/options.js";
import { HttpError } from "./http-error.js";
import type { ErrorAnswer } from "./schemas/result.js";

type Problem = NonNullable<ErrorAnswer["error"]["problems"]>[number];

const SHOWN_PROBLEMS = 3;
const NAME_LENGTH = 100;
const TYPE_NAMES = new Map([
  ["string", "text"],
  ["number", "a number"],
  ["int", "a whole number"],
  ["boolean", "true or false"],
  ["array", "a list"],
  ["object", "a JSON object"],
]);

/** A refusal of some fields' values. Its `problems` let a form speak of its own fields. */
export class InvalidRequest extends HttpError {
  private constructor(
    code: string,
    message: string,
    readonly problems: Problem[],
  ) {
    super(400, code, message);
  }

  /** For a part of a request that does not fit its route's schema. */
  static ofFindings(part: string, findings: readonly FastifySchemaValidationError[]): InvalidRequest {
    const problems = describeProblems(findings);
    const sentences = problems.map(
      ({ field, problem }) => `${field ? `"${field}" in the` : "The"} ${part} ${problem}.`,
    );
    return new InvalidRequest("invalid-request", sentences.join(" "), problems);
  }

  /** For a value that fits the schema, and that the library does not take. */
  static ofOption({ code, option, expected }: OptionError): InvalidRequest {
    const problem = `must be ${expected}`;
    return new InvalidRequest(code, `Check the parameter ${option}: it ${problem}.`, [{ field: option, problem }]);
  }
}

/** The validator's findings in plain words, one for each field. */
function describeProblems(findings: readonly FastifySchemaValidationError[]): Problem[] {
  const problems = new Map<string, string>();
  for (const { instancePath, keyword, params, message } of findings) {
    const field = instancePath.slice(1).replaceAll("/", ".").slice(0, NAME_LENGTH);
    if (!problems.has(field) && problems.size === SHOWN_PROBLEMS) break;
    // A number that is far too large breaks two limits, and the later is the field's own.
    problems.set(field, problemOf({ code: keyword, message, ...params } as z.core.$ZodIssue));
  }
  return [...problems].map(([field, problem]) => ({ field, problem }));
}

function problemOf(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return `must be ${TYPE_NAMES.get(issue.expected) ?? issue.expected}`;
    case "too_small":
      if (issue.minimum === 1 && ["string", "array"].includes(issue.origin)) return "must not be empty";
      return limitOf(issue.inclusive ? "at least" : "more than", issue.minimum, issue.origin);
    case "too_big":
      if (issue.maximum === Number.MAX_SAFE_INTEGER) return "is too large";
      return limitOf(issue.inclusive ? "at most" : "less than", issue.maximum, issue.origin);
    case "invalid_value":
      return `must be one of ${issue.values.filter((value) => value !== "").join(", ")}`;
    case "unrecognized_keys":
      return `has nothing called ${withoutCredentials(issue.keys.join(" or ")).slice(0, NAME_LENGTH)}`;
    case "custom":
      return issue.message;
    default:
      return "is not in the expected form";
  }
}

function limitOf(relation: string, limit: number | bigint, origin: string): string {
  const amount = `${relation} ${limit.toLocaleString("en")}`;
  if (origin === "string") return `must have ${amount} characters`;
  return origin === "array" ? `must have ${amount} entries` : `must be ${amount}`;
}
