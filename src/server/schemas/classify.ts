import { z } from "zod";
import { BLOCK_ROLES } from "../../core/page/role-names.js";
import { Flag, NamesQuery } from "./parameters.js";
import { Result } from "./result.js";

export const Row = z
  .object({
    id: z.union([z.string(), z.number()]).nullish(),
    url: z.string().nullish().describe("Fetched only where the row has no `html` and no `text`."),
    html: z.string().nullish(),
    title: z.string().nullish(),
    text: z.string().nullish(),
  })
  .meta({ id: "Row", description: "One thing to classify. Other fields are ignored." });
export type Row = z.infer<typeof Row>;

export const ResultQuery = NamesQuery.extend({
  top: z.coerce.number().int().min(1).max(1000).optional().describe("Add runners-up until there are this many topics."),
  minScore: z.coerce
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe("Below this probability of the best root, the status is `unsure`; 0 always answers."),
  explain: Flag.optional().describe("Add the words that decided."),
  scores: Flag.optional().describe("Add every root's probability."),
  iab: Flag.optional().describe("Add each topic's IAB ids."),
  site: Flag.optional().describe("Judge an address by its site's front page and a few inner pages."),
  fetch: Flag.optional().describe("With false, a row that has only an address fails with `not-fetched`."),
  store: Flag.optional().describe("Keep the page in the directory."),
  model: z.coerce.number().int().min(1).optional().describe("Answer with this category set's model. Not with `store`."),
});
export type ResultQuery = z.infer<typeof ResultQuery>;

export const BatchQuery = ResultQuery.extend({
  only: z
    .union([z.string().max(255), z.array(z.string().max(255))])
    .optional()
    .describe("Give only the results in this topic or under it, by its id. It may be repeated."),
});
export type BatchQuery = z.infer<typeof BatchQuery>;

export const ClassifyQuery = ResultQuery.extend({
  url: z.string().optional().describe("The address of a body that is a page rather than a JSON row."),
  name: z.string().max(255).optional().describe("The file name of such a body. It is never opened."),
});
export type ClassifyQuery = z.infer<typeof ClassifyQuery>;

export const ExplainQuery = ClassifyQuery.omit({ explain: true, site: true });

export const BatchRequest = z.object({ rows: z.array(Row) });
export const BatchAnswer = z.object({
  results: z.array(Result).describe("One for each row that `only` does not leave out, in order."),
});

const MarkedText = z.object({
  text: z.string(),
  marks: z
    .array(z.object({ start: z.number(), end: z.number(), topic: z.string(), weight: z.number() }))
    .describe("The deciding words, in order and apart, as UTF-16 offsets into `text`."),
});

export const PageText = z
  .object({
    title: MarkedText,
    description: MarkedText,
    blocks: z.array(
      MarkedText.extend({
        role: z
          .string()
          .meta({ description: "All but `main` count for little or nothing.", examples: [...BLOCK_ROLES] }),
        heading: z.number().describe("1 to 6 inside a heading, else 0."),
        read: z.boolean().describe("False where the model read no word of it."),
      }),
    ),
    cut: z.boolean().describe("Whether the page has more text than this."),
  })
  .meta({ id: "PageText" });
export type PageText = z.infer<typeof PageText>;

export const Explanation = z.object({
  result: Result,
  page: PageText.optional().describe("Absent where there was no page to read."),
});
export type Explanation = z.infer<typeof Explanation>;
