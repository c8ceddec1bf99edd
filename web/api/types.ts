export type { Adaptation } from "../../src/server/schemas/adaptation.js";
export type { PageText } from "../../src/server/schemas/classify.js";
export type {
  Correction,
  CorrectionRequest,
  HiddenSite,
  PageDetail,
  SearchAnswer,
  SearchHit,
  SimilarAnswer,
  Site,
  StoredPage,
  TaxonomyAnswer,
  TaxonomyTopic,
} from "../../src/server/schemas/directory.js";
export type {
  BatchJob,
  CrawlJob,
  CrawlRequest,
  Job,
  ModelJob,
  UploadQuery,
} from "../../src/server/schemas/jobs.js";
export type { ErrorAnswer, Result, Topic } from "../../src/server/schemas/result.js";
export type {
  CorrectedExplanation as Explanation,
  Coverage,
  CoverageAnswer,
  QueuePlace,
  TopicSuggestions,
} from "../../src/server/schemas/review.js";
export type { ModelInfo, ServerInfo } from "../../src/server/schemas/server.js";
export type { AcceptAnswer, Submission, SubmissionRequest } from "../../src/server/schemas/submissions.js";

export interface Listing<Item> {
  total: number;
  items: Item[];
}
