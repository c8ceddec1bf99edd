import { z } from "zod";
import { CATEGORY_LIMITS } from "../limits.js";
import { CollectJob, UploadQuery } from "./jobs.js";
import { IdParams, NamesQuery, PagingQuery, Time, TopicName } from "./parameters.js";

const Name = z.string().trim().min(1).max(CATEGORY_LIMITS.nameLength);
const CategoryId = z.number().int().min(1);
const PageNumber = z.number().int().min(1).describe("The page's number in its set.");
const Revision = z.number().int().min(0);
const Count = z.number().int().min(2).max(CATEGORY_LIMITS.categories);

export const FileSetQuery = UploadQuery.pick({
  name: true,
  fetch: true,
  inputFormat: true,
  urlColumn: true,
  htmlColumn: true,
  textColumn: true,
  titleColumn: true,
  idColumn: true,
  sheet: true,
  encoding: true,
});
export type FileSetQuery = z.infer<typeof FileSetQuery>;

export const DirectorySetRequest = z.strictObject({
  topic: TopicName.optional().describe("Take only the pages under this topic of the directory."),
});

export const SetRenaming = z.strictObject({ name: Name });

const Wording = {
  name: Name.describe("A slash puts it under a parent, as in `Outdoors/Climbing`."),
  description: z.string().trim().max(CATEGORY_LIMITS.descriptionLength),
  keywords: z.array(Name).max(CATEGORY_LIMITS.keywords),
};

function change<Action extends string, Shape extends z.ZodRawShape>(action: Action, summary: string, shape: Shape) {
  const revision = Revision.optional().describe("Refuse the change if the set is no longer at this revision.");
  return z.strictObject({ action: z.literal(action), revision, ...shape }).describe(summary);
}

const SomeWording = z.object(Wording).partial().shape;

export const CategoryChange = z.discriminatedUnion("action", [
  change("discover", "Start from the groups that the pages fall into.", { groups: Count.optional() }),
  change("topics", "Start from the built-in topics that the pages have.", NamesQuery.shape),
  change("list", "Start from a list, one category a line, or from a taxonomy file's text.", { text: z.string() }),
  change("labels", "Start from the labels that the file gave its rows.", {}),
  change("add", "Add a category.", { ...SomeWording, name: Wording.name }),
  change("edit", "Rename or describe a category.", { category: CategoryId, ...SomeWording }),
  change("merge", "Give a category's pages and words to another.", { category: CategoryId, into: CategoryId }),
  change("split", "Replace a category by the groups in it.", { category: CategoryId, groups: Count.default(2) }),
  change("delete", "Delete a category with its labels.", { category: CategoryId }),
  change("label", "Label a page; null takes its label away.", { page: PageNumber, category: CategoryId.nullable() }),
  change("skip", "Never ask about a page again.", { page: PageNumber }),
]);
export type CategoryChange = z.infer<typeof CategoryChange>;

export const UndoParams = IdParams.extend({ revision: z.coerce.number().int().min(1) });

export const LastChange = z.object({
  summary: z.string(),
  page: PageNumber.optional().describe("The page that was labelled or skipped."),
});
export type LastChange = z.infer<typeof LastChange>;

export const OwnCategory = z.object({ id: CategoryId, ...Wording, labelled: z.number() });
export type OwnCategory = z.infer<typeof OwnCategory>;

export const SetReading = z.object({
  available: z.number().describe("Rows of the file, or pages of the directory."),
  taken: z.number().describe("Fewer than `available` where they are an even sample."),
  read: z.number().describe("Of `taken`, so far."),
  hasLabels: z.boolean().optional().describe("Whether the file labels some of them."),
  leftOut: z.array(z.object({ id: z.string(), count: z.number() })).describe("By status, or as `duplicate`."),
});
export type SetReading = z.infer<typeof SetReading>;

export const CategorySet = z
  .object({
    id: z.number().describe("Also that of the job that reads its pages, and the `model` that classifies with it."),
    name: z.string(),
    isReady: z.boolean().describe("Whether its pages have been read."),
    job: CollectJob.optional().describe("Until it is ready."),
    pages: z.number(),
    reading: SetReading,
    revision: Revision.describe("0 before the first change."),
    lastChange: LastChange.optional().describe("What an undo would take back."),
    categories: z.array(OwnCategory),
    skipped: z.number(),
    createdAt: Time,
    updatedAt: Time,
  })
  .meta({ id: "CategorySet", description: "Some pages, and the categories and labels that a user gives them." });
export type CategorySet = z.infer<typeof CategorySet>;

export const PageCard = z.object({
  rowId: z.union([z.string(), z.number()]).optional().describe("Its row's id, or else the address as the row gave it."),
  url: z.string().optional(),
  title: z.string().optional(),
  language: z.string().optional(),
  fileLabel: z.string().optional().describe("The label that its row had."),
  excerpt: z.string().describe("The opening of its text, a block a line."),
});
export type PageCard = z.infer<typeof PageCard>;

export const SetPage = PageCard.extend({
  page: PageNumber,
  label: CategoryId.optional().describe("As the user gave it."),
  answers: z.array(z.object({ category: CategoryId, score: z.number() })).describe("The model's, best first."),
  isCheck: z.boolean().describe("Whether it is asked about for having been drawn at random, to measure the model."),
}).meta({ id: "SetPage" });
export type SetPage = z.infer<typeof SetPage>;

export const SetPagesQuery = PagingQuery.extend({
  show: z
    .enum(["all", "labelled", "skipped", "confused", "next", "checks"])
    .default("all")
    .describe("`next` gives the pages to label next, and `checks` only those of them that count for the score."),
  category: z.coerce.number().int().min(1).optional().describe("Only pages labelled, or else answered, with it."),
  answer: z.coerce.number().int().min(1).optional().describe("With `confused`: only pages mistaken for it."),
});
export type SetPagesQuery = z.infer<typeof SetPagesQuery>;

export const SetPageParams = IdParams.extend({ page: z.coerce.number().int().min(1) });

export const HeldOutScore = z
  .object({ accuracy: z.number(), right: z.number(), total: z.number(), low: z.number(), high: z.number() })
  .describe("On pages drawn at random, each answered without its own label. `low` to `high` is a 95% interval.");
export type HeldOutScore = z.infer<typeof HeldOutScore>;

export const SetReport = z.object({
  revision: Revision,
  score: HeldOutScore.optional(),
  confusions: z
    .array(z.object({ category: CategoryId, answer: CategoryId, pages: z.number() }))
    .describe("Labelled pages that got another answer while their label was held out, the commonest first."),
  categories: z.array(
    z.object({
      id: CategoryId,
      pages: z.number().describe("Labelled, or else answered, with it."),
      examples: z.array(PageCard),
    }),
  ),
  unknownWords: z.array(z.string()).describe("Words of the categories that count only as they are spelt."),
});
export type SetReport = z.infer<typeof SetReport>;
