import { tooMany } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";

const RETRY_MS = 1000;

interface Load {
  rows: number;
  bytes: number;
}

/** One request's share of the backlog. */
export interface Ticket {
  /** Raises the share to at least this, or throws a 429. */
  hold(load: Partial<Load>): void;
  release(): void;
}

/** Counts the work that has been accepted and not yet answered, so that more is refused before it takes memory. */
export class Backlog implements Load {
  rows = 0;
  bytes = 0;

  ticket(): Ticket {
    const held: Load = { rows: 0, bytes: 0 };
    const change = (rows: number, bytes: number): void => {
      this.rows += rows;
      this.bytes += bytes;
      held.rows += rows;
      held.bytes += bytes;
    };
    return {
      hold: ({ rows = 0, bytes = 0 }) => {
        const moreRows = Math.max(0, rows - held.rows);
        const moreBytes = Math.max(0, bytes - held.bytes);
        if (this.rows + moreRows > SERVER_LIMITS.backlogRows || this.bytes + moreBytes > SERVER_LIMITS.backlogBytes) {
          throw tooMany("busy", "The server has as much work as it can hold. Try again in a moment.", RETRY_MS);
        }
        change(moreRows, moreBytes);
      },
      release: () => change(-held.rows, -held.bytes),
    };
  }
}
