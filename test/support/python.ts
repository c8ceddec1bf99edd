import { execFileSync, spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const program = process.env.WEBTAXON_TEST_PYTHON ?? fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
const FIND = "import importlib.util as u; assert u.find_spec('duckdb') and u.find_spec('pyarrow')";

export const hasPython = spawnSync(program, ["-c", FIND]).status === 0;
if (!hasPython) {
  const problem = `${program} lacks DuckDB or pyarrow: install .ci/requirements.txt into .venv.`;
  if (process.env.CI) throw new Error(problem);
  console.warn(`${problem} Their tests are skipped.`);
}

/** Runs a script that has `pa`, `pq` and `duckdb`, and gives the JSON that it passes to `answer`. */
export function python(script: string, cwd: string) {
  const start = `import json, duckdb, pyarrow as pa, pyarrow.parquet as pq
def answer(value): print(json.dumps(value, default=str))`;
  return JSON.parse(execFileSync(program, ["-c", `${start}\n${script}`], { cwd, encoding: "utf8" }) || "null");
}
