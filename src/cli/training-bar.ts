import type { TrainProgress } from "../train/train.js";
import { type Progress, ProgressBar } from "./progress-bar.js";

const MOST_PROBLEMS = 10;

/** One bar while pages are read and another while the model is fitted, with the first few problems above them. */
export class TrainingBar {
  private progress: Progress = { done: 0 };
  private bar = new ProgressBar("rows", () => this.progress);
  private isFitting = false;
  private problems = 0;

  show(progress: TrainProgress & { candidate?: string }, fractionRead: number | undefined): void {
    if (progress.step === "reading") {
      this.progress = { done: progress.rows, fraction: fractionRead, note: "reading" };
      if (progress.problem) this.report(progress.problem);
    } else {
      this.progress = { done: progress.share, fraction: progress.share, note: progress.candidate ?? "fitting" };
      if (!this.isFitting) {
        this.bar.stop();
        this.bar = new ProgressBar("", () => this.progress);
        this.isFitting = true;
      }
    }
    this.bar.tick();
  }

  stop(): void {
    this.bar.stop();
  }

  private report(problem: string): void {
    if (++this.problems <= MOST_PROBLEMS) this.bar.log(`Left out ${problem}`);
    else if (this.problems === MOST_PROBLEMS + 1) this.bar.log("Further rows that fail are only counted.");
  }
}
