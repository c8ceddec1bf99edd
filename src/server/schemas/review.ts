import { z } from "zod";
import { Explanation } from "./classify.js";
import { Correction, Scope } from "./directory.js";
import { Address } from "./parameters.js";

const PageId = z.coerce.number().int().min(1);

export const QueueQuery = z.strictObject({
  at: PageId.optional().describe("The place of this page, even if it has left the queue. By default the start."),
  after: PageId.optional().describe("The place after this page."),
});

export const QueuePlace = z.object({
  total: z.number(),
  position: z.number().describe("How many pages come before it."),
  id: z.number().optional().describe("The page in that place; absent past the end."),
  previousId: z.number().optional(),
});
export type QueuePlace = z.infer<typeof QueuePlace>;

export const CoverageQuery = z.strictObject({ address: Address });

export const Coverage = z
  .object({
    scope: Scope,
    target: z.string(),
    pages: z.number().describe("The stored pages under the target."),
    subdomains: z.number().describe("The known hosts below it that it covers."),
    exceptions: z.number().describe("Corrections of its pages and subdomains, which go on winning over it."),
  })
  .meta({ id: "Coverage" });
export type Coverage = z.infer<typeof Coverage>;

export const CoverageAnswer = z.object({ choices: z.array(Coverage).describe("The narrowest first.") });
export type CoverageAnswer = z.infer<typeof CoverageAnswer>;

export const CorrectedExplanation = Explanation.extend({
  correction: Correction.optional().describe("The correction that gave the result its topics."),
  storedAs: z
    .string()
    .optional()
    .describe("For a row without an address or an id, what corrects it once `store` has kept it."),
});
export type CorrectedExplanation = z.infer<typeof CorrectedExplanation>;

export const TopicsQuery = z.strictObject({ q: z.string().trim().min(1).max(200).describe("A word or a few.") });
export const TopicSuggestions = z.object({ topics: z.array(z.string()).describe("Ids, the likeliest first.") });
export type TopicSuggestions = z.infer<typeof TopicSuggestions>;
