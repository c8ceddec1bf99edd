import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { DIRECTORY_LIMITS } from "../../src/directory/limits.js";
import type { TestDatabase } from "../support/databases.js";
import { parseLines, runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli, until } from "../support/start-cli.js";
import { MODEL, resultOf, store } from "./pages.js";

/** A way to a database server that falls silent, with its connections open, once it has carried a text. */
async function failingRoute(address: string, lastWords: string) {
  const url = new URL(address);
  const port = Number(url.port);
  const sockets: Socket[] = [];
  let isSilent = false;
  const route = createServer({ allowHalfOpen: true }, (client) => {
    const server = connect(port, url.hostname);
    for (const [from, to] of [
      [client, server],
      [server, client],
    ] as const) {
      sockets.push(from.on("error", () => {}));
      from.on("data", (bytes) => {
        isSilent ||= bytes.includes(lastWords);
        if (!isSilent) to.write(bytes);
      });
    }
  });
  await once(route.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    for (const socket of sockets) socket.destroy();
    route.close();
  };
  onTestFinished(close);
  url.port = String((route.address() as AddressInfo).port);
  return { address: url.href, close };
}

export function outageTests(database: TestDatabase) {
  test.runIf(database.dialect !== "sqlite")(
    "a server that falls silent ends the run, which can be resumed",
    async () => {
      const address = await database.create();
      const route = await failingRoute(address, "site300.example");
      const folder = scratchFolder();
      const [input, output] = [join(folder, "in.jsonl"), join(folder, "out.jsonl")];
      const urls = Array.from({ length: 600 }, (_, at) => `site${at}.example`);
      writeFileSync(input, urls.map((url) => `${JSON.stringify({ url, text: "A tennis racket" })}\n`).join(""));
      const args = ["classify", input, "-o", output, "--threads", "1", "--db"];
      const { code, stderr } = await startCli([...args, route.address]).ended;
      expect([code, stderr]).toEqual([1, expect.stringMatching(/has stopped answering.*--resume/)]);
      route.close();
      expect((await runCli([...args, address, "--resume"])).code).toBe(0);
      expect(parseLines(readFileSync(output, "utf8")).map(({ url }) => url)).toEqual(urls);
      expect((await (await database.open(address)).counts()).pages).toBe(urls.length);
    },
  );

  test("a writer outwaits a slow one, unless it has been told to stop", async () => {
    const address = await database.create();
    const [slow, patient, stopping] = [
      await database.open(address),
      await database.open(address),
      await database.open(address),
    ];
    let waiting!: Promise<unknown>;
    await slow.write(async () => {
      waiting = store(patient, "a.example", "food");
      stopping.hurry();
      await expect(store(stopping, "b.example", "food")).rejects.toMatchObject({ code: "database-unreachable" });
      await sleep(DIRECTORY_LIMITS.pauseMs);
    });
    await waiting;
    await store(stopping, "c.example", "food");
    expect((await slow.counts()).pages).toBe(2);
  });

  test("SIGTERM ends a run that waits for a locked database", async () => {
    const address = await database.create();
    const directory = await database.open(address);
    const run = startCli(["classify", "-", "--input-format", "jsonl", "--threads", "1", "--db", address]);
    const send = (url: string) => run.child.stdin.write(`${JSON.stringify({ url, text: "A tennis racket" })}\n`);
    send("a.example");
    await until(() => run.output.stdout);
    await directory.write(async () => {
      send("b.example");
      await sleep(1_000);
      expect((await run.kill("SIGTERM")).code).toBe(1);
    });
  });

  test.runIf(database.dialect === "mysql")("a packet limit is named as the cause", async () => {
    const admin = await database.open();
    await sql`set global max_allowed_packet = 1048576`.execute(admin.db);
    try {
      const html = randomBytes(2_000_000).toString("base64");
      const saving = (await database.open()).save(MODEL, resultOf("a.example", "food"), {
        row: { html: `<!--${html}` },
      });
      await expect(saving).rejects.toThrow(/max_allowed_packet of 1048576 bytes\)\. Raise max_allowed_packet[^,]*$/);
    } finally {
      await sql`set global max_allowed_packet = default`.execute(admin.db);
    }
  });
}
