import { expect, test } from "vitest";
import { walkXml } from "../../src/sources/workbook/walk-xml.js";

async function walked(xml: string) {
  const seen: unknown[] = [];
  await walkXml(Buffer.from(xml), {
    open: (name, attribute) => seen.push([name, attribute("id")]),
    close: (name, text) => seen.push(`${name}: ${text}`),
  });
  return seen;
}

test("attributes are found however they are written", async () => {
  const xml = `\ufeff<?xml version="1.0"?><x:a xmlns:id="no" sid="no" b='id="no">' r:id\n= 'ș&amp;"'><b id=""/><c /></x:a >`;
  expect(await walked(xml)).toEqual([["a", 'ș&"'], ["b", ""], "b: ", ["c", undefined], "c: ", "a: "]);
});

test("text is joined across comments and literal parts", async () => {
  const xml = "<t>Iași &lt;\r\n<!-- <b> --><![CDATA[<ș>&amp;]]>&#x1F600;</t>";
  expect((await walked(xml))[1]).toBe("t: Iași <\n<ș>&amp;😀");
});

test.each(["<a><b>x</b>", "<a></b>", "</a>", '<a id="x></a>', "<a><!-- </a>", "<a><", `<a ${'b="" '.repeat(2000)}/>`])(
  "damaged XML is refused (%#)",
  (xml) => expect(walked(xml)).rejects.toThrow(/its XML/),
);
