import { WebtaxonError } from "../core/errors.js";
import { classifierOf } from "../core/model/classifier.js";
import type { Model } from "../core/model/model.js";
import { STORED_ANSWER } from "../pipeline/page-store.js";
import { openPipeline } from "../pipeline/pipeline.js";
import { countRows } from "./browse.js";
import type { Directory } from "./directory.js";
import { updateRanks } from "./ranks/update-ranks.js";
import { replaceTaxonomy } from "./record-model.js";
import { type PageChange, pagesJudgedByOthers, rejudge } from "./rejudge.js";
import { unpackContent } from "./stored-page.js";

interface ReclassifyOptions {
  /** Replaces the directory's topics with the model's, and makes the model the directory's own. */
  newTaxonomy?: boolean;
  threads?: number;
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; fraction: number }) => void;
  onChange?: (change: PageChange) => void;
}

/** Has a model judge the stored pages that it has not yet judged, so a stopped run goes on where it was. */
export async function reclassify(
  directory: Directory,
  model: Model,
  { newTaxonomy, threads, signal, onProgress, onChange }: ReclassifyOptions = {},
): Promise<{ pages: number; changed: number }> {
  const classifier = classifierOf(model);
  if (newTaxonomy) await directory.write((db) => replaceTaxonomy(db, classifier));
  else await directory.useModel(classifier);
  const total = await countRows(directory.db, "pages");
  const pipeline = await openPipeline({ model, threads, ...STORED_ANSWER }, {});
  const tally = { pages: 0, changed: 0 };
  try {
    for (let lastId = 0; ; ) {
      if (signal?.aborted) {
        throw new WebtaxonError("interrupted", "Reclassifying was stopped.", { remedy: "Run it again to finish it." });
      }
      const rows = await pagesJudgedByOthers(directory.db, model.id, lastId);
      if (rows.length === 0) break;
      const pages = await Promise.all(
        rows.map(async (row) => ({ row, result: await pipeline.classifyItem(unpackContent(row)) })),
      );
      const judged = pages.filter(({ result }) => result.status !== "failed");
      const changes = judged.length > 0 ? await directory.change((writing) => rejudge(writing, model.id, judged)) : [];
      for (const change of changes) onChange?.(change);
      tally.changed += changes.length;
      tally.pages += judged.length;
      lastId = rows.at(-1)!.id;
      onProgress?.({ done: tally.pages, fraction: Math.min(1, tally.pages / total) });
    }
  } finally {
    await pipeline.close();
  }
  if (tally.changed > 0) await updateRanks(directory);
  return tally;
}
