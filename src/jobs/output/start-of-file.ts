import { open, stat } from "node:fs/promises";

/** A file's first bytes as Latin-1, or undefined where there is no plain file to read. A pipe is left untouched. */
export async function startOfFile(path: string, length: number): Promise<string | undefined> {
  const isFile = (await stat(path).catch(() => undefined))?.isFile();
  const file = isFile ? await open(path).catch(() => undefined) : undefined;
  if (!file) return undefined;
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length));
    return buffer.toString("latin1", 0, bytesRead);
  } finally {
    await file.close();
  }
}
