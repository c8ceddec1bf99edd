import type { Directory } from "../../directory/directory.js";
import { bundledFields } from "../../directory/fields/bundled-fields.js";
import { hasFields, readFields, writeFields } from "../../directory/fields/field-tables.js";
import type { LexicalFields } from "../../directory/fields/lexical-fields.js";
import { modelOfFields } from "../../directory/fields/model-of-fields.js";
import { trainedFields } from "../../directory/fields/trained-fields.js";
import { UsageError } from "../../errors.js";
import type { Classifier } from "../../model/classifier.js";
import { loadClassifier } from "../../model/load-model.js";

/** Fills the five tables from the built-in topics' fields, or from a naive Bayes model. */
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

/** The model that the five tables make as they are now. */
export async function fieldsModel(directory: Directory): Promise<Classifier> {
  const [fields, { parts }] = await Promise.all([readFields(directory), loadClassifier()]);
  return modelOfFields(fields, parts.content);
}
