import { describe, expect, it } from "vitest";
import { foldedWord } from "../../../src/core/page/page-words.js";
import type { InputRow } from "../../../src/core/row.js";
import { htmlPage, limitedReader } from "../../support/read-document.js";

function wordsOf(row: InputRow): string {
  const { words } = limitedReader.read(row).document;
  return Array.from({ length: words.count }, (_, word) => foldedWord(words, word)).join(" ");
}

const BREAD = "Sourdough rises slowly, so mix flour, water and starter the evening before you want to bake the loaf.";
const BAKERY = htmlPage("Bakery", `<h1>Our bread</h1><p>${BREAD}</p>`);
const PLAIN_WARNING = "Warning: Undefined array key 2 in /var/www/inc/cart.php on line 41";
const WARNING =
  "<br />\n<b>Deprecated</b>:  Function create_function() is deprecated in <b>/var/www/plugin.php</b> on line <b>12</b><br />\n";

describe("a server's messages", () => {
  it.each([
    ["PHP", WARNING],
    ["more of them than a model reads", WARNING.repeat(200)],
    ["Drupal", "<div>Notice: Undefined index: name in node_view() (line 88 of /srv/modules/node.module).</div>"],
    [
      "Xdebug",
      `<table><tr><th>( ! ) ${PLAIN_WARNING}<tr><th>Call Stack<tr><th>#<th>Time<th>Memory<th>Function<th>Location
       <tr><td>1<td>0.0002<td>3620<td>{main}( )<td>.../index.php:0</table>`,
    ],
    [
      "CodeIgniter",
      `<div><h4>A PHP Error was encountered</h4><p>Severity: Notice<p>Message: Undefined variable: id
       <p>Filename: views/top.php<p>Line Number: 7</div>`,
    ],
    [
      "Python",
      `<pre>Traceback (most recent call last):\n File "/srv/top.py", line 3, in main\n print(x)\nNameError: no name x</pre>`,
    ],
    [
      "Java",
      "<pre>java.lang.NullPointerException\n at shop.Cart.sum(Cart.java:12)\n at shop.Top.run(Top.java:3)</pre>",
    ],
  ])("give no words: %s", (_, messages) => {
    const row = { html: messages + BAKERY };
    expect(wordsOf(row)).toBe(wordsOf({ html: BAKERY }));
    expect(limitedReader.read(row)).toMatchObject({ status: "ok", warnings: [] });
  });

  it("give no words inside a page, or on one line with its text", () => {
    expect(wordsOf({ html: BAKERY.replace("<p>", `<p>${WARNING}`) })).toBe(wordsOf({ html: BAKERY }));
    expect(wordsOf({ text: `${PLAIN_WARNING} ${BREAD}` })).toBe(wordsOf({ text: BREAD }));
  });

  it("make an error page where nothing follows", () => {
    expect(limitedReader.read({ html: WARNING.repeat(60) }).status).toBe("error-page");
  });

  it.each([
    { html: htmlPage("PHP warning after upgrade", `<pre>${PLAIN_WARNING}</pre><p>${BREAD}`) },
    {
      html: htmlPage(
        "Cart is broken",
        `<p>I get this error:<pre>${PLAIN_WARNING}</pre><p>What is wrong with my loop here?`,
      ),
    },
    { text: `${PLAIN_WARNING}\nHow do I fix this? It began when I moved the shop to a new server.` },
    { text: PLAIN_WARNING },
    { text: `Notice: the array of works means that no trains run on line 4 today. ${BREAD}` },
  ])("stay where they are the subject: %#", (row) => {
    expect(wordsOf(row)).toContain("array");
    expect(limitedReader.read(row).status).toBe("ok");
  });
});
