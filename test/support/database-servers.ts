import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import mysql from "mysql2/promise";
import pg from "pg";
import { findProgram } from "./find-program.js";
import { freePort } from "./free-port.js";

export const PASSWORD = "s3cret/p@ss";
const CREDENTIALS = `tester:${encodeURIComponent(PASSWORD)}`;
const POSTGRES_HOME = "/usr/lib/postgresql";
const run = promisify(execFile);

export interface DatabaseServer {
  /** The URL of a new, empty database. */
  create(): Promise<string>;
  stop(): Promise<void>;
}

export function findMariaDb() {
  return findProgram("mariadbd");
}

export function findPostgres() {
  const versions = existsSync(POSTGRES_HOME) ? readdirSync(POSTGRES_HOME) : [];
  return findProgram(
    "initdb",
    versions.map((version) => join(POSTGRES_HOME, version, "bin")),
  );
}

export async function startMariaDb(program: string): Promise<DatabaseServer> {
  const { folder, port, account } = await prepare();
  const data = join(folder, "data");
  const common = ["--no-defaults", `--datadir=${data}`, `--tmpdir=${folder}`, "--innodb-log-file-size=8M"];
  mkdirSync(data);
  if (account) chownSync(data, account.uid, account.gid);
  // Without grant tables the server needs no installation, which is most of its start-up time.
  const options = ["--skip-grant-tables", "--bind-address=127.0.0.1", `--port=${port}`, `--socket=${folder}/socket`];
  const quick = ["--innodb-flush-log-at-trx-commit=0", "--innodb-file-per-table=0", "--debug-no-sync"];
  const server = spawn(program, [...common, ...options, ...quick], { ...account, cwd: folder, stdio: "ignore" });
  const base = `mysql://${CREDENTIALS}@127.0.0.1:${port}`;
  return serve(server, folder, base, "SIGKILL", async (statement) => {
    const connection = await mysql.createConnection(base);
    await connection.query(statement).finally(() => connection.end());
  });
}

export async function startPostgres(initdb: string): Promise<DatabaseServer> {
  const { folder, port, account } = await prepare();
  const data = join(folder, "data");
  const as = { ...account, cwd: folder };
  await run(initdb, ["-D", data, "-U", "tester", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"], as);
  const options = ["-D", data, "-h", "127.0.0.1", "-p", String(port), "-k", folder, "-F"];
  const server = spawn(join(dirname(initdb), "postgres"), options, { ...as, stdio: "ignore" });
  const base = `postgres://${CREDENTIALS}@127.0.0.1:${port}`;
  return serve(server, folder, base, "SIGQUIT", async (statement) => {
    const client = new pg.Client(`${base}/postgres`).on("error", () => {});
    await client.connect();
    await client.query(statement).finally(() => client.end());
  });
}

/** Neither server runs as root. */
async function prepare() {
  const folder = mkdtempSync(join(tmpdir(), "webtaxon-db-"));
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "nobody"]));
  const account = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (account) chownSync(folder, account.uid, account.gid);
  return { folder, port: await freePort(), account };
}

async function serve(
  server: ChildProcess,
  folder: string,
  base: string,
  stopSignal: NodeJS.Signals,
  execute: (statement: string) => Promise<void>,
): Promise<DatabaseServer> {
  const exited = once(server, "exit");
  const kill = () => server.kill(stopSignal);
  process.once("exit", kill);
  const isUp = () =>
    execute("select 1").then(
      () => true,
      () => false,
    );
  while (!(await isUp())) {
    if (server.exitCode !== null) throw new Error(`${server.spawnfile} ended with code ${server.exitCode}`);
    await sleep(100);
  }
  let count = 0;
  return {
    async create() {
      const name = `test${++count}`;
      await execute(`create database ${name}`);
      return `${base}/${name}`;
    },
    async stop() {
      process.off("exit", kill);
      kill();
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
