import { whole } from "../evaluation/figures.js";
import type { RunSummary } from "../runs/run-summary.js";
import { formatDuration } from "./progress-bar.js";

const MOST_LINES = 10;

/** The lines that close a run. `done` is the rows of this run, without those that an earlier one left. */
export function summaryLines(summary: RunSummary, done: number, seconds: number): string[] {
  const { rows } = summary;
  const earlier = rows > done ? `, after ${whole(rows - done)} from the earlier run` : "";
  const rate = done / seconds;
  const speed = done > 0 ? ` (${rate < 10 ? rate.toFixed(1) : whole(rate)}/s)` : "";
  const table = (title: string, counts: Map<string, number>): string[] => {
    const entries = [...counts].sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1));
    if (entries.length > MOST_LINES) {
      const rest = entries.splice(MOST_LINES - 1);
      entries.push([`${rest.length} others`, rest.reduce((sum, [, count]) => sum + count, 0)]);
    }
    return entries.map(([name, count], at) => {
      const share = `${((100 * count) / rows).toFixed(1)}%`.padStart(6);
      return `${(at === 0 ? title : "").padEnd(8)}${whole(count).padStart(whole(rows).length)} ${share}  ${name}`;
    });
  };
  return [
    `${whole(done)} ${done === 1 ? "row" : "rows"} in ${formatDuration(seconds)}${speed}${earlier}`,
    ...(summary.leftOut > 0
      ? [`${whole(rows - summary.leftOut)} written, ${whole(summary.leftOut)} left out by --only`]
      : []),
    ...table("Status", summary.statuses),
    ...table("Topics", summary.topics),
    ...table("Errors", summary.errors),
  ];
}
