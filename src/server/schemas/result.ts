import { z } from "zod";

export const Status = z.string().meta({
  description:
    "Only `ok` has a topic from the model. `unsure` is text for which no topic is likely enough. Later releases may add statuses.",
  examples: ["ok", "unsure", "empty", "needs-rendering", "blocked", "parked", "error-page", "failed"],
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
export type Topic = z.infer<typeof Topic>;

export const Failure = z.object({ code: z.string(), message: z.string() }).meta({ id: "Failure" });

export const ErrorAnswer = z.object({ error: Failure }).meta({ id: "Error", description: "The request was refused." });
export type ErrorAnswer = z.infer<typeof ErrorAnswer>;

export const Result = z
  .object({
    id: z.string().optional(),
    url: z.string().optional(),
    finalUrl: z.string().optional(),
    httpStatus: z.number().optional(),
    status: Status,
    language: z.string().optional(),
    title: z.string().optional(),
    topics: z.array(Topic).describe("The accepted labels, best first, then any runners-up."),
    kind: z.object({ id: z.string(), score: z.number() }).optional(),
    warnings: z.array(z.string()),
    model: z.string(),
    error: Failure.optional(),
    evidence: z
      .array(z.object({ text: z.string(), section: z.string(), topic: z.string(), weight: z.number() }))
      .optional(),
    corrected: z
      .boolean()
      .optional()
      .describe(
        "True where a person's label replaced the model's. The status still says whether the page could be read.",
      ),
  })
  .meta({ id: "Result", description: "What a page is about. A page that cannot be read is a result too." });
export type Result = z.infer<typeof Result>;
