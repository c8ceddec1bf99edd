import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import type { Result } from "../../src/core/result.js";
import { csvFormat } from "../../src/runs/output/csv-format.js";
import { cellText } from "../../src/runs/output/csv-line.js";
import { jsonLinesFormat, textFormat } from "../../src/runs/output/result-format.js";

const result: Result = {
  id: "7",
  url: "example.ro",
  finalUrl: "https://www.example.ro/",
  status: "ok",
  language: "ro",
  title: "Universitatea de Vest",
  topics: [
    { id: "education/universities", name: "Education > Universities", score: 0.93 },
    { id: "science", name: "Science", score: 0.04, runnerUp: true },
  ],
  kind: { id: "home", score: 0.81 },
  warnings: [],
  model: "general-1",
};

test("CSV begins with the documented columns", () => {
  const csv = csvFormat({});
  expect(csv.header).toMatch(/^id,url,status,topic,score,other_topics,kind,language,title,final_url,error,/);
  expect(csv.render(result)).toMatch(
    /^7,example.ro,ok,education\/universities,0.93,science,home,ro,Universitatea de Vest,https:\/\/www.example.ro\/,,/,
  );
});

test.each(["=1+1", "+A1", "-2+3", "@SUM(A1)", "  =1", "\t1", "\x00=1"])("%j stays text in a spreadsheet", (text) => {
  expect(cellText(text)).toMatch(/^'/);
});

test.each(["+1-555-0100", "+40 721+A1", "+1 (2)*3"])("%j could be worked out, so it is marked as text", (text) => {
  expect(cellText(text)).toBe(`'${text}`);
});

test.each(["-3.5", "-1,234.50", "-5%", "-", "+40721000000", "+40 721 000 000", "+1 (555) 010-0100"])(
  "%j is no formula, and stays as it is",
  (text) => expect(cellText(text)).toBe(text),
);

test("carried columns go by name, and give way to the result's", () => {
  const dropped: string[] = [];
  const csv = csvFormat({}, ["Status", "note", "note"], (name) => dropped.push(name));
  const columns: [string, string][] = [
    ["extra", "x"],
    ["note", "a;=1"],
    ["note", "b"],
    ["Status", "=paid"],
  ];
  expect(csv.header).toMatch(/,model,input_Status,note,note_2,site_topic,site_score,risks\n$/);
  expect(csv.render(result, columns) + csv.render(result, columns)).toMatch(/,'=paid,"a;=1",b,,,\n$/);
  expect(dropped).toEqual(["extra"]);
});

test("any id and title make one record that is known again as its row's", () => {
  const text = fc.string({ unit: fc.constantFrom(...'a=",;\n\r\t \u2028\x1b\x85ș', "\ud800") });
  const property = fc.property(text, text, (id, title) => {
    for (const format of [csvFormat({}), jsonLinesFormat]) {
      const record = Buffer.from(format.render({ ...result, id, title })).toString();
      expect(format.read!(record, { id, url: result.url })).toMatchObject({
        status: "ok",
        topic: "education/universities",
      });
      expect(format.read!(record, { id: `${id}x`, url: result.url })).toBeUndefined();
      if (format.quoted)
        expect(Papa.parse(record, { delimiter: ",", newline: "\n", skipEmptyLines: true }).data).toHaveLength(1);
      else expect(JSON.parse(record).title).toBe(title);
    }
  });
  fc.assert(property);
});

test("text shows the topics, then the details", () => {
  expect(textFormat(false).render(result)).toBe(
    [
      "7  example.ro → https://www.example.ro/",
      "   93%  Education > Universities  education/universities",
      "    4%  Science  science",
      "  Universitatea de Vest · home · ro\n",
    ].join("\n"),
  );
});

test("no format lets a page drive the terminal", () => {
  const hostile = "a\x1b]0;x\x07\x9b2Jb";
  for (const format of [textFormat(false), jsonLinesFormat, csvFormat({})]) {
    const record = format.render({ ...result, id: hostile, title: hostile, error: { code: "x", message: hostile } });
    expect(record.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
  }
});

test("the runner-up of an unsure result is never shown as its topic", () => {
  const topics = [{ id: "sports", name: "Sports", score: 0.2, runnerUp: true as const }];
  const result = { status: "unsure" as const, topics, warnings: [], model: "m" };
  expect(csvFormat({}).render(result)).toMatch(/^,,unsure,,,sports,/);
  expect(textFormat(false).render(result)).toContain("unsure: no topic is likely enough");
});
