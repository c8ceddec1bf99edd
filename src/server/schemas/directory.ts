import { z } from "zod";
import { PageText } from "./classify.js";
import { Address, Flag, NamesQuery, PagingQuery, Time, TopicName } from "./parameters.js";
import { Result, Status, Topic } from "./result.js";

export const TaxonomyTopic = z.object({
  id: z.string(),
  parent: z.string().optional(),
  name: z.string().describe("With its ancestors' names, as in results."),
  label: z.string().describe("Its own name alone."),
  sites: z.number().describe("Its children's included, as in `pages`."),
  pages: z.number(),
  iab: Topic.shape.iab,
});
export type TaxonomyTopic = z.infer<typeof TaxonomyTopic>;

export const TaxonomyAnswer = z.object({
  language: z.string().describe("Of the names: `names`, else the best of Accept-Language, else English."),
  sites: z.number(),
  pages: z.number(),
  topics: z.array(TaxonomyTopic).describe("Parents before their children."),
});
export type TaxonomyAnswer = z.infer<typeof TaxonomyAnswer>;

const ListQuery = PagingQuery.extend(NamesQuery.shape);

export const SitesQuery = ListQuery.extend({ topic: TopicName });

export const Site = z
  .object({
    host: z.string(),
    url: z.string(),
    status: Status,
    topics: z.array(Topic),
    basis: z
      .string()
      .meta({ examples: ["correction", "front-page", "pages", "few-pages"] })
      .optional()
      .describe("For the owner."),
    hidden: z.boolean().optional().describe("For the owner: whether it is hidden from visitors."),
    title: z.string().optional(),
    summary: z.string().optional(),
    language: z.string().optional(),
    pages: z.number(),
  })
  .meta({ id: "Site" });
export type Site = z.infer<typeof Site>;

export const PagesQuery = ListQuery.extend({
  topic: TopicName.optional(),
  host: Address.optional(),
  review: Flag.optional().describe("Only pages that nobody has corrected: the unsure ones, then the least certain."),
});

const StoredAs = z.string().optional().describe("For a page without an address, the `address` that corrects it.");

export const StoredPage = z
  .object({ id: z.number(), result: Result, storedAs: StoredAs, summary: z.string(), checkedAt: Time })
  .meta({ id: "StoredPage" });
export type StoredPage = z.infer<typeof StoredPage>;

export const PageDetail = StoredPage.extend({
  opinion: Result.optional().describe("What the model in use says of the stored copy, with runners-up and evidence."),
  page: PageText.optional(),
});
export type PageDetail = z.infer<typeof PageDetail>;

const HitsQuery = ListQuery.extend({
  topic: z
    .union([TopicName, z.array(TopicName).max(50)])
    .optional()
    .describe("Only pages under this topic. It may be repeated."),
});

export const SearchQuery = HitsQuery.extend({
  q: z.string().trim().min(1).max(1000).describe("Words, phrases in quotes, an address or a topic's name."),
  narrow: Flag.optional().describe("Only pages under the query's own root topic."),
  language: z
    .string()
    .max(35)
    .optional()
    .describe("The query's, where its words do not tell. By default that of `names`."),
});

const Hit = Result.extend({ storedAs: StoredAs, summary: z.string() });

export const SearchHit = Hit.extend({
  snippet: z.string().optional().describe("The passage that matched, as plain text. A hit by category has none."),
  marks: z
    .array(z.object({ start: z.number(), end: z.number() }))
    .optional()
    .describe("Where the query's words stand in `snippet`, in UTF-16 units."),
  matched: z.enum(["words", "category"]),
  relevance: z.number(),
}).meta({ id: "SearchHit" });
export type SearchHit = z.infer<typeof SearchHit>;

const Total = z.number().describe("Of all hits, whatever `limit` and `offset`.");
const RootCount = z.object({ id: z.string().describe("Empty for the pages without a topic."), total: Total });

export const SearchAnswer = z.object({
  queryTopics: z.array(Topic).describe("What the query is about."),
  topics: z.array(z.string()).describe("The topics that the search kept to."),
  hits: z.array(SearchHit).describe("The best first."),
  total: Total,
  roots: z.array(RootCount).describe("The hits under each root topic, the most first."),
  groups: z
    .array(RootCount.extend({ name: z.string(), hits: z.array(z.number()).describe("Indices into `hits`.") }))
    .describe("These hits by root topic, the group of the best one first."),
  more: z.boolean(),
});
export type SearchAnswer = z.infer<typeof SearchAnswer>;

export const SimilarQuery = HitsQuery.extend({
  address: Address.describe("A stored page's URL or `storedAs`, or a host for its site's page."),
  otherSites: Flag.optional().describe("Leaves out the pages of its own host."),
});

export const SimilarAnswer = z.object({
  page: Hit.describe("The page that the hits are like."),
  hits: z.array(Hit.extend({ similarity: z.number().describe("Up to 1.") })).describe("The most alike first."),
  total: Total,
});
export type SimilarAnswer = z.infer<typeof SimilarAnswer>;

export const Scope = z.enum(["page", "host", "site"]).describe("A `site` is a host with its subdomains.");
export const TopicNames = z.array(TopicName).min(1).max(20);

export const CorrectionRequest = z.strictObject({
  address: Address.describe("A URL, a host, or the `storedAs` of a page that has no URL."),
  topics: TopicNames,
  scope: Scope.optional().describe(
    "By default a URL is a `page`, `www.example.com` a `host`, and `example.com` a `site`.",
  ),
});
export type CorrectionRequest = z.infer<typeof CorrectionRequest>;

export const Correction = z
  .object({ id: z.number(), scope: Scope, target: z.string(), topics: z.array(z.string()), createdAt: Time })
  .meta({ id: "Correction" });
export type Correction = z.infer<typeof Correction>;

export const HideRequest = z.strictObject({ address: Address.describe("A host, or any address on it.") });
export const HostParams = z.object({ host: Address });
export const HiddenSite = z.object({ host: z.string(), createdAt: Time }).meta({ id: "HiddenSite" });
export type HiddenSite = z.infer<typeof HiddenSite>;
