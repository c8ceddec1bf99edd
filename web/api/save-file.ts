const KEEP_BLOB_MS = 60_000;

/** Hands the browser a file that was fetched, since a plain link could not carry the token. */
export function saveFile(content: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_BLOB_MS);
}
