import { expect, test } from "vitest";
import { read } from "./read.js";

const PAGE = Buffer.from("<meta charset=windows-1252><p>café", "latin1");

const saved = (encoding: string, body: string, type = "text/html") =>
  `From: <Saved by Blink>
MIME-Version: 1.0
Content-Type: multipart/related;
\tboundary="--B"

----B
Content-Type: ${type}
Content-Transfer-Encoding: ${encoding}
Content-Location: https://a.com/menu

${body}
----B
Content-Type: image/png

PNG
----B--
`.replaceAll("\n", "\r\n");

test.each([
  ["quoted-printable", "<meta charset=3Dwindows-=\n1252><p>caf=E9=", "a.mhtml"],
  ["base64", PAGE.toString("base64"), "misnamed.html"],
])("a page saved in %s gives its own bytes and its address", async (encoding, body, id) => {
  const [item, ...others] = await read(id, saved(encoding, body));
  expect([item?.row, item?.truncated, others]).toEqual([{ id, url: "https://a.com/menu", html: PAGE }, undefined, []]);
});

test("a file without a page fails", async () => {
  expect((await read("a.mht", saved("8bit", "x", "text/css")))[0]?.failure?.code).toBe("damaged-input");
});
