import { afterAll, describe, expect, test } from "vitest";
import { blockAppearances } from "../../../src/core/annotate/block-appearances.js";
import { loadModel } from "../../../src/core/model/load-model.js";
import { countCharacters } from "../../../src/core/page/layout.js";
import { readPage } from "../../../src/core/page/read-page.js";
import { openRenderer } from "../../../src/pipeline/open-renderer.js";
import { chromium, FILLER, PATIENT } from "../../support/chromium.js";
import { ASTRONOMY } from "../../support/news-page.js";

describe.skipIf(!chromium)("a layout", async () => {
  const renderer = chromium ? await openRenderer(PATIENT) : undefined!;
  afterAll(() => renderer.close());

  async function blocksOf(html: string | Uint8Array) {
    const layout = await renderer.render({ html });
    const page = readPage({ html: layout.html });
    expect(countCharacters(page.text)).toBe(layout.runs.reduce((sum, run) => sum + run.characters, 0));
    const looks = blockAppearances(page, layout);
    return page.blocks.map(({ start, end, role }, at) => ({
      text: page.text.slice(start, end),
      role,
      look: looks[at],
    }));
  }

  test("gives each block its box, font and colours, in the page's own encoding", async () => {
    const html = `<meta charset="iso-8859-2"><style>
      div { position: absolute; left: 300px; top: 900px; background: #102030 }
      h2 { margin: 0; font: bold 30px serif; color: #ffcc00 }</style>${FILLER}<div><h2>Ko\xe8ka <i>a</i></h2></div>`;
    const [, heading] = await blocksOf(Buffer.from(html, "latin1"));
    expect(heading).toMatchObject({
      text: "Kočka a",
      look: { x: 300, fontFamily: "serif", fontSize: 30, fontWeight: 700, colour: 0xffcc00, background: 0x102030 },
    });
    expect(Math.abs(heading!.look!.y - 900)).toBeLessThan(10);
    expect(heading!.look!.width).toBeGreaterThan(60);
  });

  test("hides the text that a visitor cannot see, and only that", async () => {
    const unseen = [
      "display: none",
      "visibility: hidden",
      "opacity: 0",
      "position: absolute; left: -5000px",
      "height: 0; overflow: hidden",
      "color: white",
      "font-size: 1px",
    ];
    const seen = [
      "color: white; background: black",
      "color: white; background-image: linear-gradient(black, navy)",
      "height: 0",
      "margin-top: 9000px; content-visibility: auto",
      "opacity: 0; transition: opacity 1s",
    ];
    const rules = [...unseen, ...seen].map((style, at) => `.c${at} { ${style} }`).join("");
    const body = [...unseen, ...seen].map((style, at) => `<div class="c${at}"><p>${style}</p></div>`).join("");
    const overruled = `<style>[hidden] { display: block }</style><p hidden>overruled</p>`;
    const blocks = await blocksOf(`<style>${rules}</style>${body}${overruled}${FILLER}`);
    const texts = (isHidden: boolean) =>
      blocks.filter(({ role }) => (role === "hidden") === isHidden).map(({ text }) => text);
    expect(texts(true)).toEqual(unseen);
    expect(texts(false).slice(0, -1)).toEqual([...seen, "overruled"]);
  });

  test("keeps text and boxes in step through shadow trees, drawings and text that looks like markup", async () => {
    const blocks = await blocksOf(`${FILLER}<style>p::before { content: "made" }</style>
      <div id="host"><b>slotted</b></div><svg><text>drawn</text></svg><textarea>typed</textarea>
      <template><p>unused</p></template><noscript>off</noscript><p>&lt;/p&gt;&nbsp;&amp;lt; 𝒳</p><h6 id="last"></h6>
      <script>host.attachShadow({ mode: "closed" }).innerHTML = "<p>shadow <slot></slot></p>";
      last.textContent = "last"; last.style.fontSize = "44px"; // <!-- <p>comment</script>`);
    expect(blocks.slice(1).map(({ text }) => text)).toEqual(["shadow slotted", "</p> &lt; 𝒳", "last"]);
    expect(blocks.at(-1)!.look!.fontSize).toBe(44);
  });

  test("survives JSON, and turns a script's shell into a classified page", async () => {
    const html = `<div id="app"></div><script>setTimeout(() => { app.innerText = "${ASTRONOMY.repeat(2)}" }, 400)</script>`;
    const model = await loadModel();
    const layout = JSON.parse(JSON.stringify(await renderer.render({ html })));
    expect(model.classify({ html }).status).toBe("needs-rendering");
    expect(model.classify({ html }, { layout }).topics[0]!.id).toMatch(/^science/);
  });
});

test("a page that stays a shell when rendered is empty", async () => {
  const html = `<div id="app"></div><script src="app.js"></script>`;
  const layout = { version: 1, html, width: 1280, height: 800, runs: [] } as const;
  expect((await loadModel()).classify({ html }, { layout }).status).toBe("empty");
});

test.each([null, {}, { version: 2, html: "", width: 1, height: 1, runs: [] }])(
  "%j is refused as a layout",
  async (layout) => {
    const model = await loadModel();
    expect(() => model.classify({ html: "<p>Hi" }, { layout: layout as never })).toThrow(/not one of version 1/);
  },
);
