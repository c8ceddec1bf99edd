import { UsageError } from "../errors.js";
import { classifierOf } from "../model/classifier.js";
import type { Model } from "../model/model.js";
import { renderSettings } from "../net/render/render-options.js";
import type { ResultSettings } from "./row-pipeline.js";

/** Refuses a bad model or setting once, before the run, rather than on every row. */
export function checkSettings(model: Model, { top, minScore, maxBytes, names, render }: ResultSettings): void {
  for (const [name, value] of Object.entries({ top, maxBytes })) {
    if (value === undefined || (Number.isSafeInteger(value) && value > 0)) continue;
    const remedy = "Give a whole number above 0.";
    throw new UsageError("invalid-option", `The option ${name} cannot be ${value}.`, { value, remedy });
  }
  if (minScore !== undefined && !(typeof minScore === "number" && minScore >= 0 && minScore <= 1)) {
    const remedy = "Give a number from 0 to 1.";
    throw new UsageError("invalid-option", `The option minScore cannot be ${minScore}.`, { value: minScore, remedy });
  }
  if (render) renderSettings(render === true ? {} : render);
  classifierOf(model).topic(model.labels[0]!, 0, { names });
}
