export { UsageError, WebtaxonError } from "./errors.js";
export type { InputRow } from "./input-row.js";
export { type ClassifyAllOptions, classifyAll } from "./jobs/classify-all.js";
export { type CompareOptions, compare } from "./jobs/compare.js";
export { type EvaluateOptions, evaluate } from "./jobs/evaluate.js";
export { type TrainOptions, type TrainProgress, train } from "./jobs/train.js";
export { loadModel } from "./model/load-model.js";
export type { ClassifyOptions, Model } from "./model/model.js";
export type { Evidence, Failure, Result, Status, Topic } from "./result.js";
