import type { Directory } from "../directory/directory.js";
import { WebtaxonError } from "../errors.js";

/** Runs a command's work on a directory, and closes it. A reader that has gone, as `head` does, is no failure. */
export async function withDirectory(
  address: string,
  work: (directory: Directory) => Promise<void>,
  options = { create: false },
): Promise<void> {
  const directory = await (await import("../directory/directory.js")).Directory.open(address, options);
  try {
    await work(directory);
  } catch (error) {
    if (!(error instanceof WebtaxonError && error.code === "closed-pipe")) throw error;
  } finally {
    await directory.close();
  }
}
