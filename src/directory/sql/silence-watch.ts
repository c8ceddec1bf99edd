import type { Dialect } from "kysely";
import { DIRECTORY_LIMITS } from "../limits.js";

/** A pool of connections to one database. */
export interface DatabaseLink {
  dialect: Dialect;
  /** Whether the server responds to a new connection. */
  answers(): Promise<boolean>;
  /** Ends every wait for the database. The pool connects anew for later work. */
  hangUp(): void;
  /** The longest statement that a MySQL server takes. */
  packetBytes?: number;
}

/** The database kept us waiting for too long. */
export class Silence extends Error {}

interface Wait {
  since: number;
  reject(error: Silence): void;
}

const CHECK_MS = 500;

/** Tells a database that is slow from one that has stopped answering, which no driver does. */
export class SilenceWatch {
  readonly #link: DatabaseLink;
  /** Oldest first. */
  readonly #waits = new Set<Wait>();
  #timer: NodeJS.Timeout | undefined;
  #longestMs: number = DIRECTORY_LIMITS.statementMs;
  #nextProbe = 0;
  #givenUp: { until: number; error: Silence } | undefined;

  constructor(link: DatabaseLink) {
    this.#link = link;
  }

  /** Settles as the work does, unless the database is given up first. */
  watch<T>(work: Promise<T>): Promise<T> {
    this.#timer ??= setTimeout(() => this.#check(), CHECK_MS).unref();
    return new Promise((resolve, reject) => {
      const wait = { since: performance.now(), reject };
      this.#waits.add(wait);
      work.then(resolve, reject).then(() => this.#waits.delete(wait));
    });
  }

  /** So that the work which queued behind a failure does not wait as long again, piece by piece. */
  throwIfJustGivenUp(): void {
    if (this.#givenUp && performance.now() < this.#givenUp.until) throw this.#givenUp.error;
  }

  hurry(): void {
    this.#longestMs = DIRECTORY_LIMITS.patienceMs;
  }

  giveUp(symptom: string): Silence {
    const error = new Silence(symptom);
    this.#givenUp = { until: performance.now() + DIRECTORY_LIMITS.pauseMs, error };
    for (const { reject } of this.#waits) reject(error);
    this.#waits.clear();
    this.#link.hangUp();
    return error;
  }

  #check(): void {
    const [oldest] = this.#waits;
    this.#timer = oldest && setTimeout(() => this.#check(), CHECK_MS).unref();
    if (!oldest) return;
    const now = performance.now();
    const waited = now - oldest.since;
    if (waited > this.#longestMs) this.giveUp(`it has not answered for ${Math.round(waited / 1000)} seconds`);
    else if (waited > DIRECTORY_LIMITS.patienceMs && now > this.#nextProbe) void this.#probe(oldest);
  }

  async #probe(wait: Wait): Promise<void> {
    this.#nextProbe = performance.now() + DIRECTORY_LIMITS.connectMs;
    const answers = await this.#link.answers().catch(() => false);
    if (!answers && this.#waits.has(wait)) this.giveUp("it has stopped answering");
  }
}
