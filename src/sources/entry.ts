/** A file on disk (`path`), in memory (`bytes`) or on standard input (neither). */
export interface FileEntry {
  /** Its id in results and its name in messages. */
  name: string;
  path?: string;
  bytes?: Uint8Array;
  /** Undefined for a pipe. */
  size: number | undefined;
  /** Found in a folder, as opposed to named by the user. */
  found?: true;
  /** When a file in a folder was last changed. */
  modified?: number;
  /** The class that its folders stand for. */
  label?: string;
}

interface AddressEntry {
  url: string;
  size: number;
}

/** An input once folders are opened. `size` is its share of the progress. */
export type Entry = FileEntry | AddressEntry;

export const STDIN_NAME = "stdin";
