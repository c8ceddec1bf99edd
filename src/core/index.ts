// `webtaxon/core`: classifying alone, for browsers and bundles. Nothing here imports from Node.
export { UsageError, WebtaxonError } from "./errors.js";
export type { Neighbour } from "./features/links/surroundings.js";
export { KIND_IDS, type KindId, RISK_IDS, type RiskId, TOPIC_IDS, type TopicId } from "./ids.js";
export { loadModel } from "./model/load-model.js";
export type { ClassifyOptions, Model } from "./model/model.js";
export type { ModelSource } from "./model/model-source.js";
export type { Layout } from "./page/layout.js";
export { type Evidence, type Failure, type Result, type Risk, STATUSES, type Status, type Topic } from "./result.js";
export type { InputRow } from "./row.js";
