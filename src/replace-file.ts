import { constants, fstatSync, lstatSync, readlinkSync, realpathSync, type Stats, statSync } from "node:fs";
import { access, mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { UsageError } from "./core/errors.js";

/** Enough for the first record of any output. */
const START_BYTES = 256 * 1024;
const MOST_LINKS = 40;
/** Hidden, so that no program takes it for a part of its folder's data. */
const DRAFT_NAME = /^\.(.+)\.[\da-f]{8}\.tmp$/;

export type Pieces = Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

/** What a command writes, and so what it may replace unasked. */
export interface OutputKind {
  /** Completes "The file is not …". */
  name: string;
  /** The flag that names the file. */
  flag: string;
  /** Is given the start of a file that is not empty. */
  recognises(start: string): boolean;
  unwritable(path: string, cause: unknown): Error;
}

export interface OutputGuard {
  /** Files, folders and `-` that the command reads. Anything else among them, such as an address, is passed over. */
  inputs: readonly (string | undefined)[];
  /** Replace a file of another kind. An input is never replaced. */
  overwrite?: boolean | undefined;
}

/** Refuses, before any work is done, an output that would destroy something or cannot be written. */
export async function checkOutput(path: string, kind: OutputKind, { inputs, overwrite }: OutputGuard): Promise<void> {
  const refusal = (what: string, choice = ""): UsageError =>
    new UsageError("invalid-output", `The output ${path} ${what}.`, {
      value: path,
      remedy: `Give ${kind.flag} the name of another file${choice}.`,
    });
  const existing = statsOf(resolve(path));
  if (existing && !existing.isFile()) throw refusal(existing.isDirectory() ? "is a folder" : "is not a plain file");
  const read = existing ? inputs.flatMap((input) => (input === undefined ? [] : { input, stats: statsOf(input) })) : [];
  if (read.some(({ stats }) => stats?.ino === existing?.ino && stats?.dev === existing?.dev)) {
    throw refusal("is also an input");
  }
  const unwritable = (cause: unknown): never => {
    throw kind.unwritable(path, cause);
  };
  if (existing?.size && !kind.recognises(await startOf(path).catch(unwritable))) {
    const folder = read.find(({ input, stats }) => stats?.isDirectory() && liesIn(path, input));
    if (folder) throw refusal(`is also an input, in the folder ${folder.input}`);
    if (!overwrite) throw refusal(`exists and is not ${kind.name}`, ", or add --overwrite");
  }
  await (existing ? access(path, constants.W_OK) : checkFolder(path)).catch(unwritable);
}

/** The files of a SQLite database, as inputs. Those of a server's address do not exist. */
export function databaseFiles(database: string | undefined): string[] {
  return database === undefined ? [] : ["", "-wal", "-shm", "-journal"].map((ending) => database + ending);
}

/**
 * Writes beside the target and renames, so that an interruption leaves the old file whole. It keeps that file's mode,
 * writes through a symbolic link, and makes missing folders.
 */
export async function replaceFile(path: string, content: Uint8Array | string | Pieces): Promise<void> {
  const target = linkTarget(path);
  const draft = join(dirname(target), `.${basename(target)}.${crypto.randomUUID().slice(0, 8)}.tmp`);
  const old = statsOf(resolve(target));
  await mkdir(dirname(target), { recursive: true });
  const file = await open(draft, "wx", old?.mode);
  try {
    if (old) {
      // Only root may give a file away, and some file systems have no modes.
      await file.chown(old.uid, old.gid).catch(() => file.chown(-1, old.gid).catch(() => {}));
      await file.chmod(old.mode).catch(() => {});
    }
    await writeFile(file, content);
    await file.sync();
    await file.close();
    await rename(draft, target);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

/** Deletes what `replaceFile` was writing for these files when it was killed. */
export async function removeDrafts(paths: readonly string[]): Promise<void> {
  const targets = new Set(paths.map((path) => resolve(linkTarget(path))));
  for (const folder of new Set(Array.from(targets, (target) => dirname(target)))) {
    for (const name of await readdir(folder).catch(() => [])) {
      const meant = DRAFT_NAME.exec(name)?.[1];
      if (meant && targets.has(join(folder, meant))) await rm(join(folder, name), { force: true });
    }
  }
}

/** The file that a path leads to. Unlike `realpath`, it follows a link to a file that is yet to be made. */
export function linkTarget(path: string): string {
  let target = path;
  for (let links = 0; lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink(); links++) {
    if (links === MOST_LINKS) throw new Error("its symbolic links form a loop");
    target = resolve(realpathSync(dirname(target)), readlinkSync(target));
  }
  return target;
}

function statsOf(path: string): Stats | undefined {
  try {
    return path === "-" ? fstatSync(0) : statSync(path);
  } catch {
    return undefined;
  }
}

function liesIn(path: string, folder: string): boolean {
  const places = [realpathSync(path), join(realpathSync(dirname(path)), basename(path)), resolve(path)];
  const roots = [realpathSync(folder), resolve(folder)];
  return places.some((place) => roots.some((root) => place.startsWith(join(root, sep))));
}

async function startOf(path: string): Promise<string> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(START_BYTES));
    return buffer.toString("utf8", 0, bytesRead);
  } finally {
    await file.close();
  }
}

/** The nearest folder that exists must take new files. */
async function checkFolder(path: string): Promise<void> {
  for (let folder = dirname(linkTarget(path)); ; folder = dirname(folder)) {
    try {
      return await access(`${folder}/`, constants.W_OK);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT" || folder === dirname(folder)) throw error;
    }
  }
}
