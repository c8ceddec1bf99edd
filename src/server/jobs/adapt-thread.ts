import { parentPort, workerData } from "node:worker_threads";
import { WebtaxonError } from "../../core/errors.js";
import { loadModel } from "../../core/model/load-model.js";
import { adaptModel } from "../../directory/adapt-model.js";
import { Directory } from "../../directory/directory.js";
import type { Adaptation } from "../schemas/adaptation.js";

export interface AdaptRequest {
  db: string;
  model: Uint8Array;
}

export type AdaptOutcome = { bytes: Uint8Array; adaptation: Adaptation } | { code: string; message: string };

/** The entry of the thread that learns corrections, which takes seconds that requests should not wait for. */
async function adapt({ db, model: bytes }: AdaptRequest): Promise<AdaptOutcome> {
  let directory: Directory | undefined;
  try {
    directory = await Directory.open(db, { create: false });
    const { model, ...adaptation } = await adaptModel(directory, await loadModel(bytes));
    return { bytes: model.toBytes(), adaptation };
  } catch (error) {
    if (!(error instanceof WebtaxonError)) throw error;
    return { code: error.code, message: error.message.slice(0, -error.remedy.length).trim() };
  } finally {
    await directory?.close();
  }
}

parentPort!.postMessage(await adapt(workerData));
