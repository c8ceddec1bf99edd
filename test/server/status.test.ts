import { join } from "node:path";
import { expect, test } from "vitest";
import { apiClient } from "../support/api-client.js";
import { runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startCli } from "../support/start-cli.js";
import { startServer } from "../support/start-server.js";
import { startWebServer } from "../support/web-server.js";
import { TENNIS } from "./pages.js";

test("the OpenAPI document describes each route by the schemas that validate it", async () => {
  const { body: document } = await (await startServer()).get("/v1/openapi.json");
  const { requestBody, parameters, responses } = document.paths["/v1/classify"].post;
  expect(Object.keys(requestBody.content)).toEqual(expect.arrayContaining(["application/json", "text/html"]));
  expect(parameters).toContainEqual(
    expect.objectContaining({ name: "top", schema: { type: "integer", minimum: 1, maximum: 1000 } }),
  );
  expect(parameters).toContainEqual(expect.objectContaining({ name: "iab", schema: { type: "boolean" } }));
  expect(Object.keys(responses)).toEqual(["200", "default"]);
  expect(document.components.schemas.Result.required).toEqual(["status", "topics", "warnings", "model"]);
  const text = JSON.stringify(document);
  const referred = new Set([...text.matchAll(/"#\/components\/schemas\/(\w+)"/g)].map(([, name]) => name));
  expect([...referred].sort()).toEqual(Object.keys(document.components.schemas).sort());
  // Fields may be added, so a client made from the document must not refuse them.
  expect(JSON.stringify(document.components)).not.toContain('"additionalProperties":false');
});

test("metrics count requests by route and pages by status, never by what a request said", async () => {
  const server = await startServer();
  await server.post("/v1/classify", { text: TENNIS });
  await server.post("/v1/classify/batch", { rows: [{ text: TENNIS }, {}] });
  await server.get("/v1/jobs/12345");
  await server.post("/made-up-12345");
  const { body, headers } = await server.get("/metrics");
  expect(headers["content-type"]).toContain("version=0.0.4");
  const samples = body
    .trimEnd()
    .split("\n")
    .filter((line: string) => /^(webtaxon|process)_/.test(line));
  expect(samples).toEqual(
    expect.arrayContaining([
      'webtaxon_requests_total{method="POST",route="/v1/classify",code="200"} 1',
      'webtaxon_requests_total{method="GET",route="/v1/jobs/:id",code="404"} 1',
      'webtaxon_requests_total{method="POST",route="none",code="404"} 1',
      'webtaxon_request_seconds_bucket{le="+Inf",route="/v1/classify"} 1',
      'webtaxon_pages_total{status="ok"} 2',
      'webtaxon_pages_total{status="failed"} 1',
      'webtaxon_jobs{state="queued"} 0',
      "webtaxon_backlog_rows 0",
      expect.stringMatching(/^process_resident_memory_bytes \d/),
    ]),
  );
  for (const sample of samples) expect(sample).toMatch(/^\w+(\{(\w+="[^"]*",?)+\})? [\d.e+-]+$/);
});

test("health is 503 while the database does not work, and the cause goes to the log alone", async () => {
  const server = await startServer();
  expect((await server.get("/v1/health")).body).toEqual({ status: "ok" });
  await server.directory.write((db) => db.schema.alterTable("webtaxon").renameTo("elsewhere").execute());
  const health = await server.get("/v1/health");
  expect([health.status, health.body.error.message]).toEqual([503, expect.not.stringContaining(server.db)]);
  expect(server.logged.join()).toContain("no such table");
});

test("serve needs no option, listens on loopback, and prints a token where it made one", async () => {
  const cli = startCli(["serve", "--port", "0", "--public", "--threads", "1"], { cwd: scratchFolder() });
  await cli.says("WEBTAXON_TOKEN");
  const [, url, token] = /(http:\/\/127\.0\.0\.1:\d+)\/#token=(\S+)/.exec(cli.output.stderr)!;
  expect((await apiClient(url!, token).get("/v1/model")).status).toBe(200);
  expect((await apiClient(url!).get("/v1/model")).status).toBe(401);
  expect((await cli.kill("SIGINT")).code).toBe(0);
});

test("serve says why it cannot start", async () => {
  const { port } = await startWebServer({});
  const serve = (...flags: string[]) =>
    runCli(["serve", "--db", join(scratchFolder(), "a.db"), "--threads", "1", ...flags]);
  expect(await serve("--port", String(port))).toMatchObject({ code: 1, stderr: expect.stringContaining("--port") });
  expect(await serve("--token", "short")).toMatchObject({ code: 2, stderr: expect.stringContaining("16 or more") });
  expect(await serve("--trust-proxy", "yes")).toMatchObject({ code: 2, stderr: expect.stringContaining("10.0.0.0/8") });
});
