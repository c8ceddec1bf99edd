import type { Writable } from "node:stream";
import { WebtaxonError } from "../../core/errors.js";
import { RecordOutput, writeFailure } from "./record-output.js";

/** Records for a terminal, a pipe or a device. When the reader has gone, it fails with the code `closed-pipe`. */
export class StreamOutput extends RecordOutput {
  readonly #stream: Writable;
  readonly #name: string;
  readonly #beforeWrite: (() => void) | undefined;

  constructor(stream: Writable, name: string, beforeWrite?: () => void) {
    super();
    this.#stream = stream.on("error", (error) => this.#report(error));
    this.#name = name;
    this.#beforeWrite = beforeWrite;
  }

  async close(): Promise<void> {
    await this.flush();
    if (this.#stream !== process.stdout) this.#stream.end();
  }

  protected put(records: string[]): Promise<void> {
    return this.send(records.join(""));
  }

  /** Writes at once, for an output that has no records. */
  send(piece: Uint8Array | string): Promise<void> {
    this.#beforeWrite?.();
    return new Promise((resolve) => {
      this.#stream.write(piece, (error) => {
        if (error) this.#report(error);
        resolve();
      });
    });
  }

  #report(error: NodeJS.ErrnoException): void {
    const closed = error.code === "EPIPE" || error.code === "ECONNRESET";
    this.fail(
      closed
        ? new WebtaxonError("closed-pipe", `Nothing reads ${this.#name} any more.`, { remedy: "The run has ended." })
        : writeFailure(this.#name, error, false),
    );
  }
}
