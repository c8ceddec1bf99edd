// Trains only the judges of models/general.model again, in minutes: npx tsx training/build-judges.ts DATA_FOLDER
import { dataFolder } from "../bench/support/data-folder.js";
import { loadClassifier } from "../dist/core/model/load-model.js";
import { BUNDLED_MODEL } from "../dist/core/platform.js";
import { withJudges } from "./judges.js";

const model = await withJudges(dataFolder(), await loadClassifier());
await model.save(BUNDLED_MODEL);
console.error(`Saved ${BUNDLED_MODEL}: ${(model.toBytes().length / 1e6).toFixed(2)} MB`);
