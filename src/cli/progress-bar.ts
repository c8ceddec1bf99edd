import { terminalText } from "../runs/output/text-format.js";

export interface Progress {
  done: number;
  /** From 0 to 1, where it is known. */
  fraction?: number | undefined;
  /** Shown at the end of the line. */
  note?: string | undefined;
}

type Sample = Progress & { seconds: number };

const TERMINAL_INTERVAL_MS = 250;
const LOG_INTERVAL_MS = 30_000;
/** The rate is taken over this many seconds, so that it follows a run that slows down. */
const RATE_SECONDS = 30;
const BAR_WIDTH = 20;
const ERASE_LINE = "\r\x1b[K";

/** The line for the latest of two samples. */
export function progressLine(earlier: Sample, now: Sample, unit: string): string {
  const elapsed = Math.max(now.seconds - earlier.seconds, 0.001);
  const rate = (now.done - earlier.done) / elapsed;
  const parts = unit ? [`${now.done.toLocaleString("en")} ${unit}`, `${rate.toFixed(rate < 10 ? 1 : 0)}/s`] : [];
  if (now.fraction !== undefined) {
    const fraction = Math.min(Math.max(now.fraction, 0), 1);
    const bar = "█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    parts.unshift(`${bar} ${Math.floor(fraction * 100)}%`);
    // From the rate of items, which is steadier than a fraction that may itself be an estimate.
    if (rate > 0 && fraction > 0) parts.push(`${formatDuration((now.done / fraction - now.done) / rate)} left`);
  }
  if (now.note) parts.push(terminalText(now.note));
  return parts.join("  ");
}

/** Shows progress on stderr: a bar on a terminal, a line now and then in a log, and nothing for a short run. */
export class ProgressBar {
  readonly #unit: string;
  readonly #read: () => Progress;
  readonly #intervalMs = process.stderr.isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS;
  readonly #timer = setInterval(() => this.#show(), this.#intervalMs).unref();
  readonly #samples: Sample[];
  #drawn = false;

  /** `read` is asked for the state whenever it is shown. With an empty `unit`, there is no count and no rate. */
  constructor(unit: string, read: () => Progress) {
    this.#unit = unit;
    this.#read = read;
    this.#samples = [this.#sample()];
  }

  /** Draws the bar if that is due: for work that blocks the thread, and with it the timer. */
  tick(): void {
    if (performance.now() - this.#samples.at(-1)!.seconds * 1000 >= this.#intervalMs) this.#show();
  }

  /** Erases the bar until it is next drawn. Call it before anything else is written to the terminal. */
  clear(): void {
    if (this.#drawn) process.stderr.write(ERASE_LINE);
    this.#drawn = false;
  }

  /** Prints a line above the bar. */
  log(message: string): void {
    this.clear();
    process.stderr.write(`${terminalText(message)}\n`);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.clear();
  }

  #sample(): Sample {
    return { ...this.#read(), seconds: performance.now() / 1000 };
  }

  #show(): void {
    const now = this.#sample();
    const samples = this.#samples;
    while (samples.length > 1 && now.seconds - samples[1]!.seconds >= RATE_SECONDS) samples.shift();
    const line = progressLine(samples[0]!, now, this.#unit);
    samples.push(now);
    this.#drawn = process.stderr.isTTY === true;
    const width = (process.stderr.columns || 80) - 1;
    process.stderr.write(this.#drawn ? ERASE_LINE + line.slice(0, width) : `${line}\n`);
  }
}

/** A time as people say it: `0.4s`, `12s`, `3m 05s`, `2h 10m`. */
export function formatDuration(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(1)}s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  const padded = (part: number): string => String(part % 60).padStart(2, "0");
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${padded(whole)}s`;
  return `${Math.floor(whole / 3600)}h ${padded(Math.floor(whole / 60))}m`;
}
