import { z } from "zod";

export const Adaptation = z.object({
  corrections: z.number().describe("Corrected pages learned from. With 0, the earlier ones were unlearned."),
  heldOut: z
    .number()
    .describe("Those new to the model in use, each scored while its site was held out; 0 with too few sites."),
  before: z.number().optional().describe("The share of those that the model in use had right."),
  after: z.number().optional().describe("And the adapted model."),
  gained: z.number().optional().describe("How many of them became right."),
  lost: z.number().optional().describe("How many became wrong."),
  verdict: z
    .enum(["better", "worse", "unclear", "unchanged"])
    .optional()
    .describe("`unclear` where chance could explain the difference, and `unchanged` where the model stayed the same."),
});
export type Adaptation = z.infer<typeof Adaptation>;

export const PageChange = z.object({
  id: z.number().describe("Of the stored page."),
  name: z.string().describe("Its title, or else its address or id."),
  from: z.string().optional().describe("Its best topic before; absent where it had none."),
  to: z.string().optional(),
});
export type PageChange = z.infer<typeof PageChange>;
