export { UsageError, WebtaxonError } from "./errors.js";
export type { InputRow } from "./input-row.js";
export { loadModel } from "./model/load-model.js";
export type { ClassifyOptions, Model } from "./model/model.js";
export type { Evidence, Failure, Result, Status, Topic } from "./result.js";
