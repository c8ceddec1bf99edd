import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tokenFor } from "../../src/server/guards/token.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startServer, type TestServer } from "../support/start-server.js";
import { page, TENNIS } from "./pages.js";

const TOKEN = "a-token-of-some-length";

/** Tries every route of the OpenAPI document without the token, and names those that let it in. */
async function routesOpenToVisitors(server: TestServer) {
  const { paths } = (await server.get("/v1/openapi.json")).body;
  const open: string[] = [];
  for (const [path, methods] of Object.entries<object>({ ...paths, "/v1/openapi.json": { get: {} } })) {
    for (const method of Object.keys(methods).map((name) => name.toUpperCase())) {
      const { status } = await server.visitor.send(method, path.replace("{id}", "1"));
      if (status !== 401) open.push(`${method} ${path}`);
    }
  }
  return open.sort();
}

test("a token is made wherever others could reach the server, and a weak one is refused", () => {
  const needs = (options: object) =>
    tokenFor({ db: "", port: 0, host: "127.0.0.1", log() {}, ...options }) !== undefined;
  expect(["127.0.0.1", "127.0.0.2", "::1", "localhost"].filter((host) => needs({ host }))).toEqual([]);
  expect(["0.0.0.0", "::", "", "192.0.2.1", "127.example.org"].filter((host) => !needs({ host }))).toEqual([]);
  expect([{ public: true }, { allowedHosts: ["a.test"] }, { trustedProxies: ["::1"] }].map(needs)).toEqual([
    true,
    true,
    true,
  ]);
  for (const token of ["", "short", "long enough but with spaces"])
    expect(() => needs({ token })).toThrow("16 or more");
});

test("with a token, every route needs it but the two that say how the server is", async () => {
  const server = await startServer({ token: TOKEN });
  expect(await routesOpenToVisitors(server)).toEqual(["GET /v1/health", "GET /v1/server"]);
  const wrong = await server.get("/v1/model", { authorization: `Bearer ${TOKEN}x` });
  expect([wrong.code, wrong.headers["www-authenticate"]]).toEqual(["wrong-token", "Bearer"]);
  expect((await server.visitor.get(`/v1/model?token=${TOKEN}`)).code).toBe("token-required");
  expect((await server.visitor.get("/%761/model")).status).toBe(401);
  const info = (await server.visitor.get("/v1/server")).body;
  expect(info).toEqual({ public: false, tokenRequired: true, authorized: false, nameLanguages: expect.any(Array) });
  expect((await server.get("/v1/server")).body).toMatchObject({ authorized: true, details: { allowPrivate: false } });
});

test("a public server shows its directory read-only, without the owner's files, ids or passwords", async () => {
  const server = await startServer({ public: true });
  expect(await routesOpenToVisitors(server)).toEqual([
    "GET /v1/health",
    "GET /v1/search",
    "GET /v1/server",
    "GET /v1/similar",
    "GET /v1/sites",
    "GET /v1/taxonomy",
    "GET /v1/taxonomy/suggestions",
    "POST /v1/submissions",
  ]);
  const rows = [
    { id: "/home/ann/club.html", url: "https://club.example/#hunter2", html: page(TENNIS, "Club") },
    { url: "https://ann:hunter2@members.example/", html: page(TENNIS, "Members") },
    { id: "diary.txt", text: `Dear diary. ${TENNIS}` },
  ];
  await server.post("/v1/classify/batch?store=true", { rows });
  expect((await server.get("/v1/search?q=tennis")).body.hits).toHaveLength(3);
  for (const address of ["club.example", "never.example"])
    await server.post("/v1/corrections", { address, topics: ["tennis"] });
  const search = (await server.visitor.get("/v1/search?q=tennis")).body;
  const sites = (await server.visitor.get("/v1/sites?topic=sports")).body;
  expect([search.hits.length, sites.items.length]).toEqual([1, 1]);
  expect(JSON.stringify([search, sites])).not.toMatch(/hunter2|home\/ann|diary|correct/);
  expect((await server.visitor.get("/v1/taxonomy")).body).toMatchObject({ pages: 1, sites: 1 });

  expect((await server.post("/v1/hidden-sites", { address: "www.club.example" })).body).toEqual({
    host: "club.example",
  });
  expect((await server.visitor.get("/v1/search?q=tennis")).body.hits).toEqual([]);
  expect((await server.delete("/v1/hidden-sites/club.example")).status).toBe(204);
  expect((await server.visitor.get("/v1/sites?topic=sports")).body.total).toBe(1);
  const crawl = await server.post("/v1/crawls", { seeds: [rows[1]!.url], topics: ["sports"] });
  expect([crawl.code, JSON.stringify(crawl.body).includes("hunter2")]).toEqual(["password-in-address", false]);
});

test("another site can neither rebind its name to the server nor call it from a page", async () => {
  const server = await startServer();
  const { host, port } = new URL(server.url);
  const codeOf = async (headers: Record<string, string>) =>
    (await server.post("/v1/classify", { text: "a" }, headers)).code;
  for (const name of [
    `evil.test:${port}`,
    "localhost.evil.test",
    "127.0.0.1.evil.test",
    "evil.test@localhost",
    "wiki",
  ]) {
    expect(await codeOf({ host: name, origin: `http://${name}` })).toBe("wrong-host");
  }
  expect((await server.get("/", { host: "evil.test" })).code).toBe("wrong-host");
  for (const origin of ["https://evil.test", "null", "http://127.0.0.1:1", `http://${host}.evil.test`]) {
    expect(await codeOf({ origin })).toBe("wrong-origin");
  }
  expect(await codeOf({ "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" })).toBe("wrong-origin");
  expect((await server.get("/v1/model", { "sec-fetch-site": "same-site" })).code).toBe("wrong-origin");
  const preflight = await server.send("OPTIONS", "/v1/classify", undefined, { origin: "https://evil.test" });
  expect([preflight.status, preflight.headers["access-control-allow-origin"]]).toEqual([403, undefined]);

  for (const name of [host, `localhost:${port}`, `[::1]:${port}`, "LOCALHOST:9000"]) {
    expect(await codeOf({ host: name, origin: `http://${name}`, "sec-fetch-site": "same-origin" })).toBeUndefined();
  }
  expect((await server.get("/v1/model", { "sec-fetch-site": "cross-site", "sec-fetch-mode": "navigate" })).status).toBe(
    200,
  );
});

test("behind a proxy, the server answers to the names it was given, and to any with the token", async () => {
  const server = await startServer({ public: true, allowedHosts: ["https://Sites.Example.test/"] });
  const origin = "https://sites.example.test";
  expect((await server.visitor.get("/v1/taxonomy", { host: "sites.example.test", origin })).status).toBe(200);
  expect((await server.visitor.get("/v1/taxonomy", { origin })).status).toBe(200);
  expect((await server.visitor.get("/v1/health", { host: "webtaxon:8380" })).status).toBe(200);
  expect((await server.visitor.get("/v1/taxonomy", { host: "other.test" })).code).toBe("wrong-host");
  expect((await server.get("/v1/taxonomy", { host: "other.test" })).status).toBe(200);
  expect((await server.get("/v1/taxonomy", { origin: "https://other.test" })).code).toBe("wrong-origin");
});

test("the browser app is served at its own addresses under a strict policy, and nothing beside it is", async () => {
  const folder = scratchFolder();
  const webFolder = join(folder, "web");
  mkdirSync(join(webFolder, "assets"), { recursive: true });
  writeFileSync(join(webFolder, "index.html"), "<title>App</title>");
  writeFileSync(join(webFolder, "assets", "app-1a2b.js"), "export {};");
  writeFileSync(join(folder, "secret.txt"), "secret");
  const { visitor } = await startServer({ webFolder, token: TOKEN });
  const asBrowser = { accept: "text/html,*/*" };

  for (const path of [
    "/",
    "/directory/sports/tennis?q=a",
    "/sites/example.org",
    "/../secret.txt",
    "/%2e%2e/secret.txt",
  ]) {
    const { body, headers } = await visitor.get(path, asBrowser);
    expect([body, headers["cache-control"], headers["x-content-type-options"]]).toEqual([
      "<title>App</title>",
      "no-cache",
      "nosniff",
    ]);
    expect(headers["content-security-policy"]).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers["content-security-policy"]).not.toContain("unsafe");
  }
  const { headers } = await visitor.get("/assets/app-1a2b.js");
  expect([headers["content-type"], headers["cache-control"]]).toEqual([
    expect.stringContaining("javascript"),
    expect.stringContaining("immutable"),
  ]);
  for (const path of ["/assets/old.js", "/assets/../../secret.txt", "/v1/nothing"]) {
    expect((await visitor.get(path, asBrowser)).code).toBe("not-found");
  }
  expect((await visitor.get("/healthz")).code).toBe("not-found");
});
