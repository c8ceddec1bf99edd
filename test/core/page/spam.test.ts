import { describe, expect, it } from "vitest";
import { foldedWord } from "../../../src/core/page/page-words.js";
import { htmlPage, limitedReader } from "../../support/read-document.js";

const ARTICLE =
  "<h1>Pruning roses</h1><p>Cut each stem above an outward bud in early spring, and clear the dead wood.</p>";
const KEYWORDS =
  "casino poker roulette blackjack slots jackpot bonus betting wager bookmaker baccarat lottery bingo gambling " +
  "spins payout dealer chips tournament winnings";
const PHRASES = "best cheap online live mobile new free top legal fast safe real"
  .split(" ")
  .map((word) => `${word} casino`);

function read(html: string) {
  const { document, warnings, status } = limitedReader.read({ html });
  const words = Array.from({ length: document.words.count }, (_, word) => foldedWord(document.words, word));
  return { words, warnings, status, title: document.page.metadata.title };
}

describe("keyword stuffing", () => {
  it.each([
    ["repeated in one block", `<p>${"casino bonus poker ".repeat(20)}</p>`],
    ["repeated as sentences", `<p>${"Play at the best casino now. ".repeat(20)}</p>`],
    ["repeated in lines", "<p>online casino bonus</p>".repeat(30)],
    ["repeated in links", `<div>${"<a href=/c>online casino</a> ".repeat(30)}</div>`],
    ["repeated in every phrase", `<p>${PHRASES.join(", ")}</p>`],
    ["longer than the model reads", `<p>${"casino bonus poker ".repeat(40)}</p>`.repeat(60)],
    ["not displayed", `<div style="display:none">${KEYWORDS}</div>`],
    ["off the screen", `<div style="position:absolute;left:-999px"><p>${KEYWORDS}</p></div>`],
    ["in a tiny font", `<p><span style="font-size:2px">${KEYWORDS}</span></p>`],
    ["white on white", `<p><font color="#FFF">${KEYWORDS}</font></p>`],
    ["in the background's colour", `<div style="background:#123456"><p style="color:#123456">${KEYWORDS}</p></div>`],
    ["hidden by the page's own class", `<style>p{margin:0} .k{display:none}</style><div class="a k">${KEYWORDS}</div>`],
  ])("%s is flagged and left unread", (_, stuffing) => {
    const { words, warnings, status } = read(htmlPage("Garden notes", stuffing + ARTICLE));
    expect({ warnings, status }).toEqual({ warnings: ["spam"], status: "ok" });
    expect(words).toContain("roses");
    expect(words).not.toContain("casino");
  });

  it("in the title and meta tags is flagged and left unread, and the title still reported", () => {
    const stuffed = "casino poker ".repeat(20).trim();
    const { words, warnings, title } = read(htmlPage(stuffed, ARTICLE, `<meta name="keywords" content="${stuffed}">`));
    expect({ warnings, title }).toEqual({ warnings: ["spam"], title: stuffed });
    expect(words).not.toContain("casino");
  });

  it("is read where the page has nothing else", () => {
    const { words, warnings } = read(htmlPage("", `<p>${"casino bonus poker ".repeat(20)}</p>`));
    expect(warnings).toEqual(["spam"]);
    expect(words).toContain("casino");
  });

  it.each([
    ["a hidden menu", `<div hidden>${KEYWORDS.replace(/\w+/g, "<a href=/$&>$&</a>")}</div>`],
    [
      "a closed tab",
      `<div hidden><p>Orders placed before noon leave our warehouse that day, and usually arrive within three working days, except during public holidays.</p></div>`,
    ],
    ["a product grid", PHRASES.map((name) => `<div><h3>${name}</h3><p>Add to the shopping cart</p></div>`).join("")],
    ["a table", `<table><tr>${"<td>Included in the plan</td>".repeat(14)}</tr></table>`],
    ["a visible list of tags", `<p>${KEYWORDS}</p>`],
    ["white text on a dark ground", `<div style="background:#000"><p style="color:#fff">${KEYWORDS}</p></div>`],
    ["code", `<pre>${"print value\n".repeat(30)}</pre>`],
  ])("is not seen in %s", (_, honest) => {
    expect(read(htmlPage("Garden notes", ARTICLE + honest)).warnings).toEqual([]);
  });
});
