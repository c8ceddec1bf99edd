// One file through the command from a cold start, beside Node doing nothing.

import { execFileSync } from "node:child_process";
import { packageFile } from "../dist/package-file.js";
import { median } from "./support/median.js";
import { printTable } from "./support/print-table.js";
import { startCommand } from "./support/start-command.js";

const RUNS = 15;
const classify = ["classify", packageFile("examples/telescope.html")];

function medianMilliseconds(args: readonly string[]): number {
  const times = Array.from({ length: RUNS }, () => {
    const start = performance.now();
    execFileSync(process.execPath, args, { stdio: "ignore" });
    return performance.now() - start;
  });
  return median(times);
}

const idle = medianMilliseconds(["-e", "0"]);
const ours = medianMilliseconds([packageFile("dist/cli/main.js"), ...classify]);
const command = startCommand(classify);
await command.ended;
printTable(
  ["node -e 0, ms", "webtaxon classify, ms", "ratio", "peak MB"],
  [[idle, ours, ours / idle, command.peakMegabytes()]],
);
