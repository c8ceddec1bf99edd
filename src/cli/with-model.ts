import type { Directory } from "../directory/directory.js";
import type { Model } from "../model/model.js";
import { withDirectory } from "./with-directory.js";

/** Runs the work of a command that classifies, and that stores what it classifies if it is given a database. */
export async function withModel(
  flags: { model?: string; db?: string },
  work: (model: Model, directory: Directory | undefined) => Promise<void>,
): Promise<void> {
  const { model: path, db } = flags;
  if (db === undefined) return work(await (await import("../model/load-model.js")).loadModel(path), undefined);
  const { directoryModel } = await import("../jobs/directory-model.js");
  await withDirectory(db, async (directory) => work(await directoryModel(directory, path), directory), {
    create: true,
  });
}
