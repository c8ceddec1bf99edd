import { createMultibyteEncoder as multiByte } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder as singleByte } from "@exodus/bytes/single-byte.js";
import { describe, expect, it } from "vitest";
import { linkUrl, SECTIONS } from "../../../src/core/page/page.js";
import { foldedWord, readWords } from "../../../src/core/page/page-words.js";
import { readPage } from "../../../src/core/page/read-page.js";

const textOf = (html) => readPage({ html }).text.trim().split("\n");
const rolesOf = (html) => {
  const { blocks, text } = readPage({ html });
  return Object.fromEntries(blocks.map(({ start, end, role }) => [text.slice(start, end).split(" ")[0], role]));
};
const prose = (first) => `${first} ${"and the story goes on for a while ".repeat(10)}`;

describe("text", () => {
  it.each([
    ["<li>a</li><li>b</li>", ["a", "b"]],
    ["foot<b>ball</b>", ["football"]],
    ["one<br>two", ["one two"]],
    ["<p>  much \n\t space&nbsp;&nbsp;here </p>", ["much space here"]],
    ["&lt;&#x219;&#539;&eacute &notit; &nothing; &#128512; AT&T", ["<șțé ¬it; ¬hing; 😀 AT&T"]],
    ['<a title="a > b" href=x>link</a>', ["link"]],
    ["1 < 2 <3 and 4 > 2", ["1 < 2 <3 and 4 > 2"]],
    ["a<!-- <p>b --> c<!-->d<!--->e<!-- --!>f", ["a cdef"]],
    ["<script>if (a</b) '<p>x</p>'</SCRIPT >y<style>p{}</style>", ["y"]],
    ["<script><!-- document.write('<script></script>'); x() //--></script>y", ["y"]],
    ["<script>x(); <!-- <script></script> leak --></script>y", ["y"]],
    ["<svg><title>icon</title><text>t</text></svg>a<template><p>b</p></template><svg/>c", ["a c"]],
    ["<svg><path d='M0'><p>after an unclosed drawing", ["after an unclosed drawing"]],
    ["<x-card><template shadowrootmode=open><p>shown</p><template>not</template></template></x-card>", ["shown"]],
    ['<title/><script src="a.js"/> <style/><p>a<textarea/>b', ["a b"]],
    ["<script async/>hidden()</script>y", ["y"]],
    ["before<!-- never closed", ["before"]],
    ['before<a href="never closed>after', ["before"]],
    ["before<script>never closed", ["before"]],
    ['<table><tr><td colspan="999999999999">a<td>b</table>', ["a", "b"]],
  ])("of %j is %j", (html, expected) => {
    expect(textOf(html)).toEqual(expected);
  });

  it("comes out of 100,000 nested elements", () => {
    expect(textOf(`${"<div><span><b>".repeat(100_000)}deep${"</p></i>".repeat(100_000)}`)).toEqual(["deep"]);
  });

  it("is the same after a page that left everything open", () => {
    const html = "<nav><a href=/a>Menu</a></nav><p>Some <b>text</b></p>";
    const first = readPage({ html });
    readPage({ html: "<svg><template><nav hidden><a href=x><b>unfinished &am" });
    expect(readPage({ html })).toEqual(first);
  });

  it("is cut at the size limit", () => {
    const page = readPage({ html: "<p>kept and lost</p>" }, { maxBytes: 7 });
    expect([page.text, page.truncated]).toEqual(["kept\n", true]);
    expect(readPage({ html: "<p>kept" }, { maxBytes: 7 }).truncated).toBe(false);
  });

  it("is cut after 50,000 blocks", () => {
    const page = readPage({ html: "<p>a".repeat(60_000) });
    expect([page.blocks.length, page.truncated]).toEqual([50_000, true]);
  });

  it("ends early once the main content has said enough", () => {
    expect(readPage({ html: "<nav>a long menu</nav><p>first<p>second<p>third" }, { enoughText: 8 }).text).not.toMatch(
      "third",
    );
  });

  it("of a plain row is a block a line, and is not taken for markup", () => {
    expect(readPage({ text: " a <b> &amp;\r\n\r\nc " }).text).toBe("a <b> &amp;\nc\n");
  });
});

describe("encodings", () => {
  const czech = Buffer.from([0x9e, 0x6c, 0x75, 0x9d, 0x6f, 0x75, 0xe8, 0x6b, 0xfd]);
  const withHead = (head) => Buffer.concat([Buffer.from(head), czech]);

  it.each([
    ["a meta tag", withHead('<meta charset="windows-1250">'), undefined],
    ["a late meta tag", withHead(`<!--${" ".repeat(4000)}--><meta charset=CP1250>`), undefined],
    ["a meta tag past the first 8 KiB", withHead(`<!--${" ".repeat(20_000)}--><meta charset=CP1250>`), undefined],
    ["the header", withHead(""), 'text/html; Charset="Windows-1250"'],
    ["the header, over a meta tag", withHead("<meta charset=utf-8>"), "text/html;charset=windows-1250"],
    ["a meta tag, when the header is misspelt", withHead("<meta charset=windows-1250>"), "text/html; charset=win1250x"],
    ["a UTF-16 mark", Buffer.from("\ufeff<p>žluťoučký", "utf16le"), "text/html; charset=utf-8"],
    ["a UTF-8 mark", Buffer.from("\ufeff<meta charset=latin1>žluťoučký"), undefined],
    ["nothing", Buffer.from("žluťoučký"), undefined],
  ])("are taken from %s", (_name, html, contentType) => {
    expect(readPage({ html }, { contentType }).text).toBe("žluťoučký\n");
  });

  it.each([
    [
      "windows-1250",
      "Nejlepší hypotéky a půjčky pro vaše bydlení. Přečtěte si, jak se počítá úroková sazba a co je třeba.",
    ],
    ["windows-1251", "Сборная выиграла последний матч сезона, и тренер похвалил вратаря за отличную игру."],
    [
      "koi8-r",
      "Сборная выиграла последний матч сезона. После игры тренер сказал, что команда готова к новому турниру и что он доволен составом.",
    ],
    ["windows-1252", "Le gâteau de ma grand-mère est prêt en une heure et se déguste tiède avec de la crème."],
    ["gbk", "我们的球队在这个赛季的最后一场比赛中获得了胜利，教练对大家的表现非常满意。"],
    ["shift_jis", "私たちのチームは今季の最後の試合に勝ち、監督は選手たちをほめました。"],
  ])("are recognised where a page in %s declares none", (encoding, text) => {
    const page = `<script>${"var the = window.and || that;".repeat(500)}</script><p>${text}</p>`;
    const html = encoding.includes("-") ? singleByte(encoding)(page) : multiByte(encoding)(page);
    expect(textOf(html)).toEqual([text]);
  });

  it("stay UTF-8 where a page declares none and is cut inside a character", () => {
    const text = "žluťoučký kůň úpěl ďábelské ódy";
    expect(textOf(Buffer.from(`<p>${text}<p>ž`).subarray(0, -1))[0]).toBe(text);
  });

  it("are never applied to a string", () => {
    expect(textOf("<meta charset=windows-1250>žluťoučký")).toEqual(["žluťoučký"]);
  });
});

describe("blocks", () => {
  it("take their role from tags, ARIA roles and class names", () => {
    const html = `<header>Logo</header><ul class="mainNav"><li>Home</ul><div role=complementary>Related</div>
      <div id="cookie-notice"><p>Cookies</div><div class="ad-slot">Buy</div><p style="display: none">Secret</p>
      <div class="layout has-sidebar"><article class="tag-cookies"><header><h1>Headline</h1>Byline</header>
      <p>${prose("Story")}</article></div><footer>Copyright</footer>`;
    expect(rolesOf(html)).toEqual({
      Logo: "header",
      Home: "menu",
      Related: "links",
      Cookies: "consent",
      Buy: "advertisement",
      Secret: "hidden",
      Headline: "main",
      Byline: "main",
      Story: "main",
      Copyright: "footer",
    });
  });

  it("keep an article that sits in an aside or a form", () => {
    expect(rolesOf(`<nav>Home</nav><aside><p>${prose("Story")}</aside>`)).toEqual({ Home: "menu", Story: "main" });
    expect(rolesOf(`<form><p>${prose("Story")}</form>`)).toEqual({ Story: "main" });
  });

  it("keep a page that is hidden as a whole", () => {
    expect(rolesOf("<div hidden><p>Story</div>")).toEqual({ Story: "main" });
  });

  it.each([
    [
      "main",
      `<p>Share this with your friends and follow us on the web<div style="visibility: hidden">`,
      "<script></script>",
    ],
    ["main", `<p>Loading<div style="display:none">`, "<script></script>"],
    ["hidden", `<p>Loading<div style="display:none">`, ""],
    [
      "hidden",
      `<p>Sorry, we could not find the page that you asked for<div style="display:none">`,
      "<script></script>",
    ],
    ["hidden", `<p>Welcome<div style="left: -9999px">`, "<script></script>"],
  ])("count prose as %s after %j and before %j", (role, before, after) => {
    expect(rolesOf(`${before}<p>${prose("Story")}</div>${after}`).Story).toBe(role);
  });

  it("end a menu item that has no end tag", () => {
    expect(rolesOf(`<ul><li class=menu>Home<li>${prose("Story")}</ul>`)).toEqual({ Home: "menu", Story: "main" });
  });
});

it("reads links with their anchors, against the base", () => {
  const page = readPage({
    url: "https://example.org/a/",
    html: '<base href="/b/"><a href="c?x=1&amp;y=2#top">First <b>one</b></a> <a name=n>no</a><a href="mailto:a@example.org">Mail',
  });
  const links = page.links.map((link) => [page.text.slice(link.start, link.end), linkUrl(page, link)?.href]);
  expect(links).toEqual([
    ["First one", "https://example.org/b/c?x=1&y=2"],
    ["Mail", undefined],
  ]);
});

it("reads what a page says about itself", () => {
  const { metadata } = readPage({
    html: `<html LANG=ro-RO><title> A &amp;\n B </title><META NAME=Keywords CONTENT='k1, k2'>
      <meta property="og:type" content="article"><meta http-equiv=refresh content="0; URL='/next'">
      <script type="application/ld+json">{"@type": ["Recipe"], "description": "Cozonac \\u0219i nuc\\u0103"}</script>
      <noscript><p>Turn on scripts</p></noscript><div itemtype="https://schema.org/Product"></div><frame src=top.html>`,
  });
  expect(metadata).toMatchObject({
    title: "A & B",
    description: "Cozonac și nucă",
    keywords: "k1, k2",
    language: "ro-RO",
    types: ["recipe", "product", "og:article"],
    refresh: "/next",
    frames: ["top.html"],
    noscript: "Turn on scripts",
  });
});

describe("words", () => {
  const wordsOf = (row, limits?) => {
    const words = readWords(readPage(row), limits);
    return Array.from({ length: words.count }, (_, at) => `${SECTIONS[words.sections[at]]}:${foldedWord(words, at)}`);
  };

  it("keep their sections apart, and leave out what is not shown", () => {
    const html = "<title>T</title><h2>H</h2>b <a href=x>A</a> <em>E</em><p hidden>x</p><div class=gdpr>y</div>";
    expect(wordsOf({ url: "https://www.site.ro/%C8%99coal%C4%83?q=1", html }).join(" ")).toBe(
      "title:t url:site url:ro url:scoala heading:h body:b anchor:a emphasis:e",
    );
  });

  it("of a long menu do not crowd out the content", () => {
    const html = `<nav>${"<a href=x>item</a> ".repeat(50)}</nav><p>one two three`;
    expect(wordsOf({ html }, { mainWords: 2, otherWords: 1 })).toEqual(["anchor:item", "body:one", "body:two"]);
  });
});
