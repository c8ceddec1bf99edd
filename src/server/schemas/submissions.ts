import { z } from "zod";
import { Correction, Scope, TopicNames } from "./directory.js";
import { Time, TopicName } from "./parameters.js";
import { Result } from "./result.js";

export const SubmissionRequest = z.strictObject({
  url: z.string().trim().min(1).max(2000),
  topic: TopicName.optional(),
  note: z.string().trim().max(500).optional(),
});
export type SubmissionRequest = z.infer<typeof SubmissionRequest>;

export const SubmissionReceipt = z.object({ url: z.string() }).describe("The site waits for review.");

export const Submission = z
  .object({
    id: z.number(),
    url: z.string(),
    topic: z.string().optional(),
    note: z.string().optional(),
    createdAt: Time,
    scope: Scope.describe("What accepting it with topics corrects."),
    listed: z
      .object({ topics: z.array(z.string()), corrected: z.boolean().describe("Whether a person chose them.") })
      .optional()
      .describe("Where the directory already files this address."),
  })
  .meta({ id: "Submission" });
export type Submission = z.infer<typeof Submission>;

export const AcceptRequest = z.strictObject({
  topics: TopicNames.optional().describe("Stored as a correction. Without them, the model decides."),
  replace: z.boolean().optional().describe("Needed where `topics` differ from those in `listed`."),
});

export const AcceptAnswer = z.object({
  accepted: z
    .boolean()
    .describe(
      "False where the site could not be read or got no topic: nothing is stored, and the submission goes on waiting.",
    ),
  result: Result,
  correction: Correction.optional().describe("Where `topics` made one."),
});
export type AcceptAnswer = z.infer<typeof AcceptAnswer>;
