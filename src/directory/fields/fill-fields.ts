import { UsageError } from "../../core/errors.js";
import type { Classifier } from "../../core/model/classifier.js";
import { loadClassifier } from "../../core/model/load-model.js";
import type { Directory } from "../directory.js";
import { bundledFields } from "./bundled-fields.js";
import { hasFields, readFields, writeFields } from "./field-tables.js";
import type { LexicalFields } from "./lexical-fields.js";
import { modelOfFields } from "./model-of-fields.js";
import { trainedFields } from "./trained-fields.js";

/** Fills the tables from the built-in topics' fields, or from a naive Bayes model. */
export async function fillFields(directory: Directory, model: Classifier, replace = false): Promise<LexicalFields> {
  if (!replace && (await hasFields(directory.db))) {
    throw new UsageError("fields-exist", `The database ${directory.name} holds lexical fields already.`, {
      value: directory.name,
      remedy: "Add --replace to lose them, with any edits.",
    });
  }
  const isBuiltIn = !model.catalogue.lexicalFields().next().done;
  const fields = isBuiltIn ? await bundledFields(model.catalogue) : trainedFields(model);
  await writeFields(directory, fields);
  return fields;
}

/** The model that the tables make as they are now. */
export async function fieldsModel(directory: Directory): Promise<Classifier> {
  const [fields, { parts }] = await Promise.all([readFields(directory), loadClassifier()]);
  return modelOfFields(fields, parts.content);
}
