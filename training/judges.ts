import type { Classifier } from "../dist/core/model/classifier.js";
import { classifierOfContent } from "../dist/train/encode-model-file.js";
import { trainFronts } from "./fronts/train-fronts.js";
import { trainPortals } from "./portals/train-portals.js";
import { trainRisks } from "./risks/train-risks.js";
import { step } from "./steps.js";

/** A model that answers otherwise gets a new name. */
export const MODEL_NAME = "general-4";

/** The last steps of a build: the parts that read what the finished topic head makes of a page. */
export async function withJudges(dataFolder: string, model: Classifier): Promise<Classifier> {
  const risks = await step("risks", () => trainRisks(dataFolder, model));
  const fronts = await step("fronts", () => trainFronts(dataFolder, model));
  const portals = await step("portals", () => trainPortals(dataFolder, model));
  return classifierOfContent({ ...model.parts.content, name: MODEL_NAME, risks, fronts, portals });
}
