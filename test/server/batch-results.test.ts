import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import Papa from "papaparse";
import { expect, test } from "vitest";
import type { ServerTables } from "../../src/server/server-tables.js";
import { read } from "../sources/read.js";
import { findProgram } from "../support/find-program.js";
import { runCli } from "../support/run-cli.js";
import { scratchFolder } from "../support/scratch-folder.js";
import { startServer, type TestServer } from "../support/start-server.js";
import { startWebServer } from "../support/web-server.js";
import { CONTACT, contactsWorkbook, sheetOf } from "../support/workbooks.js";
import { page, RECIPE, TENNIS } from "./pages.js";

const soffice = findProgram("soffice");

const recordsOf = (csv: string) => Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;

async function finished(server: TestServer, query: string, file: string | Buffer) {
  const { id } = await server.job((await server.upload(query, file)).body.id);
  return {
    download: (format: string) => server.get(`/v1/jobs/${id}/results?format=${format}`),
    rows: async (filter = "") => (await server.get(`/v1/jobs/${id}/rows?${filter}`)).body,
  };
}

async function contacts() {
  const site = await startWebServer({ "/": page(TENNIS, "=2+2") });
  const cwd = scratchFolder();
  const upload = contactsWorkbook([site.url()]);
  writeFileSync(join(cwd, "in.xlsx"), upload);
  const { download } = await finished(await startServer({ allowPrivate: true }), "name=in.xlsx", upload);
  return { url: site.url(), cwd, download };
}

test("a workbook's cells come back as they were by default, and the command writes the same CSV", async () => {
  const { url, cwd, download } = await contacts();
  const csv = (await download("csv")).body;
  expect(csv).toBe((await runCli(["classify", join(cwd, "in.xlsx"), "--format", "csv", "--keep-columns"])).stdout);
  const { Status, ...others } = { ...CONTACT, Company: "Firm 1", Share: "0.125", Note: "'=1+1" };
  expect(recordsOf(csv)).toMatchObject([{ ...others, input_Status: Status, url }]);
  expect(recordsOf((await download("excel-csv")).body)).toMatchObject([{ ...others, Status, webtaxon_status: "ok" }]);
  expect(JSON.parse((await download("jsonl")).body)).toMatchObject({ Opens: "09:30", Zip: "00123", Share: 0.125 });

  const { bytes } = await download("xlsx");
  expect(await sheetOf(bytes)).toMatchObject([{ Phone: CONTACT.Phone, Zip: 123, Code: "00123", Note: "=1+1", url }]);
  const [again] = await read("a.xlsx", bytes, { urlColumn: "Company", keepColumns: true });
  expect([again!.row.url, Object.fromEntries(again!.columns!)]).toMatchObject([url, { Opens: "09:30", Zip: "00123" }]);
});

test.skipIf(!soffice)("LibreOffice shows the cells as they were, and runs none", async () => {
  const { cwd, download } = await contacts();
  writeFileSync(join(cwd, "app.xlsx"), (await download("xlsx")).bytes);
  writeFileSync(join(cwd, "text.csv"), (await download("excel-csv")).bytes);
  await runCli(["classify", join(cwd, "in.xlsx"), "--output", join(cwd, "command.xlsx"), "--keep-columns"]);
  const profile = `-env:UserInstallation=${pathToFileURL(join(cwd, "profile"))}`;
  const asShown = ["--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "--outdir", "shown"];
  execFileSync(soffice!, [profile, "--headless", ...asShown, "app.xlsx", "command.xlsx", "text.csv"], {
    cwd,
  });
  const shown = (name: string) => recordsOf(readFileSync(join(cwd, "shown", `${name}.csv`), "utf8"));
  const { Status, ...others } = { ...CONTACT, Opens: expect.stringMatching(/^0?9:30$/), title: "=2+2" };
  expect(shown("app")).toMatchObject([{ ...others, Status }]);
  expect(shown("command")).toMatchObject([{ ...others, input_Status: Status }]);
  expect(shown("text")).toMatchObject([{ Phone: CONTACT.Phone, Note: "'=1+1", title: "'=2+2" }]);
});

test("CSV for Excel has a mark, the upload's separator and its decimal comma", async () => {
  const table = `Nr;Text;Oraș;Oraș\n007;${TENNIS};Iași; 1,5\n`;
  const server = await startServer();
  const { body } = await (await finished(server, "name=a.csv", table)).download("excel-csv");
  expect(body).toMatch(
    /^\ufeffNr;Text;Oraș;Oraș;id;url;status;topic;score;.*\n007;.*;Iași;" 1,5";;;ok;sports\/tennis;(0,\d+|1);/,
  );
  expect((await server.get("/v1/jobs/1/rows")).body.items[0].text).toMatch(/^The tennis final/);
  const bare = await finished(server, "name=a.csv&keepColumns=false", table);
  expect((await bare.download("csv")).body).not.toContain("Iași");
});

test("a cell that no sheet can hold is refused before the download begins", async () => {
  const { download } = await finished(
    await startServer(),
    "name=a.jsonl",
    JSON.stringify({ text: TENNIS.repeat(400) }),
  );
  expect((await download("xlsx")).body.error.message).toMatch(/32,767 .* Download CSV/);
});

test.each(["true", "false"])("rows, counts and downloads follow corrections, with store=%s", async (store) => {
  const site = await startWebServer({ "/a": page(TENNIS), "/b": page(RECIPE), "/c": page(TENNIS) });
  const server = await startServer({ allowPrivate: true });
  const correct = async (path: string, topic: string) =>
    (await server.post("/v1/corrections", { address: site.url(path), topics: [topic] })).body.id;
  const early = await correct("/a", "science");
  const list = ["/a", "/b", "/gone", "/c"].map(site.url).join("\n");
  const { download, rows } = await finished(server, `name=a.txt&store=${store}`, `${list}\nn/a`);
  const numbers = async (filter: string) => (await rows(filter)).items.map(({ row }: { row: number }) => row);
  expect([await numbers("topic=science"), await numbers("topic=sports")]).toEqual([[1], [4]]);

  await server.delete(`/v1/corrections/${early}`);
  await correct("/b", "sports/golf");
  expect(await numbers("topic=sports")).toEqual([1, 2, 4]);
  expect(await rows("topic=sports&limit=1&offset=1")).toMatchObject({
    total: 3,
    items: [{ row: 2, result: { corrected: true } }],
    topics: [
      { id: "sports/tennis", count: 2 },
      { id: "sports/golf", count: 1 },
    ],
  });
  expect((await rows("status=error-page")).items).toMatchObject([{ row: 3, reason: expect.stringContaining("404") }]);
  expect((await rows("status=failed")).items[0].reason).toMatch(/line 5: "n\/a" is not a web address/);
  const topics = recordsOf((await download("csv")).body).map(({ topic }) => topic);
  expect(topics).toEqual(["sports/tennis", "sports/golf", "", "sports/tennis", ""]);
});

test("a preview shows the first rows, also of a table that is refused, and messages name parameters", async () => {
  const server = await startServer();
  const table = "Ours,Theirs\na.test,b.test\nc.test,none\n";
  const preview = async (query: string) => (await server.post(`/v1/batches/preview?name=a.csv&${query}`, table)).body;
  const refused = await preview("");
  expect(refused).toMatchObject({ columns: [{ name: "Ours" }, { name: "Theirs" }], rows: { length: 2 } });
  expect(refused.problem.message).toMatch(/Choose one with the parameter urlColumn\.$/);
  expect((await server.upload("name=a.csv", table)).body.error).toEqual(refused.problem);
  expect(await preview("urlColumn=2")).toEqual({
    columns: [{ name: "Ours" }, { name: "Theirs", role: "url" }],
    rows: [{ cells: ["a.test", "b.test"] }, { cells: ["c.test", "none"], problem: expect.stringContaining("line 3") }],
    reading: 'address from "Theirs"',
  });
  expect((await server.get("/v1/jobs")).body.total).toBe(0);
});

test("a batch as release 0.2 stored it is listed and downloaded", async () => {
  const server = await startServer();
  const db = server.directory.db.withTables<ServerTables>();
  const request = JSON.stringify({ store: true, name: "a.csv", keepColumns: true, rows: 1, carried: ["Note"] });
  const progress = JSON.stringify({ done: 1, total: 1, statuses: [{ id: "parked", count: 1 }], topics: [] });
  const times = { lease_end: 0, created_at: 1, updated_at: 1 };
  const job = { id: 9, kind: "batch", state: "done", name: "a.csv", request, progress, ...times } as const;
  await db.insertInto("jobs").values(job).execute();
  const result = JSON.stringify({ url: "a.test", status: "parked", topics: [], warnings: [], model: "m" });
  await db
    .insertInto("job_results")
    .values({ job_id: 9, position: 0, result, input_columns: '[["Note","x"]]' })
    .execute();
  expect((await server.get("/v1/jobs/9/rows")).body.items).toMatchObject([{ reason: expect.stringContaining("sale") }]);
  const { bytes } = await server.get("/v1/jobs/9/results?format=xlsx");
  expect(await sheetOf(bytes)).toMatchObject([{ Note: "x", url: "a.test", status: "parked" }]);
});
