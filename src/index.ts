export * from "./core/index.js";
export type { CrawlProgress, CrawlReport } from "./crawl/crawl.js";
export { type CrawlIntoOptions as CrawlOptions, crawlInto as crawl } from "./crawl/crawl-into.js";
export type { CrawledPage } from "./crawl/findings.js";
export type { Correction } from "./directory/corrections.js";
export {
  type DirectorySearchOptions as SearchOptions,
  openDirectory,
  type PageDirectory,
} from "./directory/open-directory.js";
export type { SearchAnswer, SearchHit } from "./directory/search/search-answer.js";
export type { SimilarAnswer, SimilarHit } from "./directory/similar/similar-pages.js";
export type { StoredPage } from "./directory/stored-page.js";
export type { Site } from "./directory/verdict.js";
export { type CompareOptions, compare } from "./evaluation/compare.js";
export type { Comparison } from "./evaluation/comparison.js";
export { type EvaluateOptions, evaluate } from "./evaluation/evaluate.js";
export type { Evaluation } from "./evaluation/evaluation.js";
export { renderReport } from "./evaluation/report/render-report.js";
export { type ClassifyAllOptions, classifyAll } from "./pipeline/classify-all.js";
export { openRenderer, type PageRenderer, type PageRendererOptions } from "./pipeline/open-renderer.js";
export type { PipelineOptions } from "./pipeline/options.js";
export { openPipeline, type Pipeline } from "./pipeline/pipeline.js";
export { type LookupOptions, type LookupResult, lookup } from "./sites/lookup.js";
export { type ReadOptions, readRows } from "./sources/given-rows.js";
export { discover } from "./train/discovery/discover.js";
export type { DiscoveredGroup, DiscoverOptions, Discovery } from "./train/discovery/discovery.js";
export type { Taxonomy, TaxonomyEntry } from "./train/taxonomy/taxonomy.js";
export { type TrainOptions, train } from "./train/train.js";
