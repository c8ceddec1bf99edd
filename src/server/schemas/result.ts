import { z } from "zod";
import { type KindId, RISK_IDS, type RiskId } from "../../core/ids.js";
import * as library from "../../core/result.js";
import * as sites from "../../sites/lookup.js";

/**
 * Compiles only if the schema describes exactly the library's type: a field that is added to one, dropped from one or
 * changed in one must be so in the other.
 */
function describing<Type>() {
  return <Schema extends z.ZodType>(
    schema: Schema & (Same<z.infer<Schema>, Type> extends true ? unknown : never),
  ): Schema => schema;
}

/** Ids that the library knows as literal types are any string in the API, where a user's model may answer. */
type Shape<Type> = Type extends string
  ? string
  : Type extends readonly (infer Entry)[]
    ? Shape<Entry>[]
    : Type extends object
      ? { [Key in keyof Type]-?: [Shape<Type[Key]>, object extends Pick<Type, Key> ? "optional" : "required"] }
      : Type;
type Same<A, B> = [Shape<A>, Shape<B>] extends [Shape<B>, Shape<A>] ? true : false;

/** Any string in the OpenAPI document, so that a generated client accepts a later release's statuses. */
export const Status = (z.string() as z.ZodType as z.ZodType<library.Status>).meta({
  description:
    "Only `ok` has a topic from the model. `unsure` is text for which no topic is likely enough. Later releases may add statuses.",
  examples: [...library.STATUSES],
});

export const Topic = z
  .object({
    id: z.string(),
    name: z.string(),
    score: z.number().describe("The probability that the label is right."),
    runnerUp: z.literal(true).optional().describe("On a label that `top` added and the model did not accept."),
    iab: z.object({ v3: z.array(z.string()), v1: z.array(z.string()) }).optional(),
  })
  .meta({ id: "Topic" });
export type Topic = library.Topic;

const Risk = z
  .object({ id: z.string<RiskId>(), score: z.number() })
  .meta({ id: "Risk", description: `The id is one of ${RISK_IDS.join(", ")}. Later releases may add risks.` });

export const Failure = z.object({ code: z.string(), message: z.string() }).meta({ id: "Failure" });

const Problems = z
  .array(z.object({ field: z.string(), problem: z.string() }))
  .describe("With `invalid-request`: each field's path, and words that follow its name, such as `must not be empty`.");

export const ErrorAnswer = z
  .object({ error: Failure.extend({ problems: Problems.optional() }) })
  .meta({ id: "Error", description: "The request was refused." });
export type ErrorAnswer = z.infer<typeof ErrorAnswer>;

export const Result = describing<library.Result>()(
  z
    .object({
      id: z.string().optional(),
      url: z.string().optional(),
      finalUrl: z.string().optional(),
      httpStatus: z.number().optional(),
      status: Status,
      language: z.string().optional(),
      title: z.string().optional(),
      topics: z.array(Topic).describe("The accepted labels, best first, then any runners-up."),
      kind: z.object({ id: z.string<KindId>(), score: z.number() }).optional(),
      risks: z
        .array(Risk)
        .optional()
        .describe("What the page offers, or its site where it could not be read. Missing where nothing can be said."),
      warnings: z.array(z.string()),
      model: z.string(),
      error: Failure.optional(),
      evidence: z
        .array(z.object({ text: z.string(), section: z.string(), topic: z.string(), weight: z.number() }))
        .optional(),
      scores: z.record(z.string(), z.number()).optional().describe("Every root's probability, when asked for."),
      corrected: z
        .boolean()
        .optional()
        .describe(
          "True where a person's label replaced the model's. The status still says whether the page could be read.",
        ),
      siteTopics: z
        .array(Topic)
        .optional()
        .describe("Where the status is not `ok`: what is known of the site from its address."),
    })
    .meta({ id: "Result", description: "What a page is about. A page that cannot be read is a result too." }),
);
export type Result = library.Result;

export const LookupResult = describing<sites.LookupResult>()(
  Result.extend({
    basis: z
      .string()
      .optional()
      .meta({ description: "Where the answer comes from.", examples: [...sites.BASES] }),
    host: z.string().optional().describe("The host that the answer is about, which may lie above the address's."),
    list: z.string().optional().describe("The imported list that gave the answer."),
  }).meta({ id: "LookupResult", description: "What is known of a site from its address. `unsure` means nothing." }),
);
export type LookupResult = sites.LookupResult;
