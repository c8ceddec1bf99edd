// How long a list of a million hosts takes to import: npx tsx bench/import.ts [DATABASE_ADDRESS]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printTable } from "./support/print-table.js";
import { startCommand } from "./support/start-command.js";

const HOSTS = 1_000_000;

const scratch = mkdtempSync(join(tmpdir(), "webtaxon-"));
const [db, list] = [process.argv[2] ?? join(scratch, "directory.db"), join(scratch, "hosts")];
const lines: (string | number)[][] = [];
for (const [step, first] of [["into an empty directory", 0] as const, ["again, 1% changed", HOSTS / 100] as const]) {
  const hostOf = (at: number): string => `site-${(Math.imul(first + at, 0x9e3779b1) >>> 0).toString(36)}.example`;
  writeFileSync(list, Array.from({ length: HOSTS }, (_, at) => `0.0.0.0 ${hostOf(at)}\n`).join(""));
  const started = performance.now();
  const command = startCommand(["import", list, "--topic", "gambling", "--db", db]);
  const cpu = await command.ended;
  lines.push([step, (performance.now() - started) / 1000, cpu, command.peakMegabytes()]);
}
rmSync(scratch, { recursive: true });
printTable(["a million hosts", "seconds", "CPU seconds", "peak MB"], lines);
