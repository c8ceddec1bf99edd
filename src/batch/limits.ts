const MEGABYTE = 1024 * 1024;

/** What a run may hold in memory and on disk, whatever the size of its input. */
export const BATCH_LIMITS = {
  /** How far a run reads past a row that has not finished. */
  windowItems: 100_000,
  /** The bytes of input read and not yet worked on to the end. */
  heldBytes: 16 * MEGABYTE,
  /** Output is written when this much has gathered, or after `flushMs`. */
  flushBytes: 64 * 1024,
  flushMs: 100,
  /** Disk space that the journal claims ahead, so that rows in flight can be recorded once the disk is full. */
  journalReserveBytes: MEGABYTE / 2,
  /** The journal is rewritten without its dead entries when they take this much. */
  journalWasteBytes: 8 * MEGABYTE,
} as const;
