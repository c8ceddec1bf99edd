import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { readPage } from "../../../src/core/page/read-page.js";
import type { Fetched } from "../../../src/net/fetch-outcome.js";
import { type Rendered, Renderer } from "../../../src/net/render/renderer.js";
import { chromium, FILLER, PATIENT } from "../../support/chromium.js";
import { scratchFolder } from "../../support/scratch-folder.js";
import { PRIVATE_HOST, testFetcher } from "../../support/test-fetcher.js";
import { redirectTo, startWebServer } from "../../support/web-server.js";

const script = (body: string | Buffer, headers = {}) => ({
  headers: { "content-type": "text/javascript", ...headers },
  body,
});
const textOf = ({ layout }: Rendered) => readPage({ html: layout.html }).text;

/** Every way to the network that a page has. It says "tried" once those that report their end have ended. */
function reachingFor(origin: string, udpPort: number) {
  const { host, hostname } = new URL(origin);
  return `<link rel="stylesheet" href="${origin}/css"><link rel="preconnect" href="${origin}">
    <link rel="prefetch" href="${origin}/prefetch"><script src="${origin}/js"></script>
    <script type="speculationrules">{"prefetch": [{"urls": ["${origin}/speculation"]}]}</script>
    <img src="${origin}/img"><iframe src="${origin}/frame"></iframe><video src="${origin}/video"></video>
    <script src="/redirect"></script><script>(async () => {
      const ended = (thing) => new Promise((done) => { thing.onerror = thing.onmessage = thing.onopen = done; });
      navigator.sendBeacon("${origin}/beacon");
      open("${origin}/popup");
      const inWorker = 'fetch("${origin}/worker").finally(() => { new WebSocket("ws://${host}/").onerror = () => postMessage(1); })';
      const frame = document.documentElement.appendChild(document.createElement("iframe")).contentWindow;
      await Promise.allSettled([
        fetch("${origin}/fetch", { mode: "no-cors" }),
        ended(new WebSocket("ws://${host}/")),
        ended(new EventSource("${origin}/events")),
        ended(new Worker(URL.createObjectURL(new Blob([inWorker])))),
        navigator.serviceWorker?.register("/worker.js"),
        ...[window, frame].map(async ({ RTCPeerConnection }) => {
          const peer = new RTCPeerConnection({ iceServers: [{ urls: "stun:${hostname}:${udpPort}" }] });
          peer.createDataChannel("");
          await peer.setLocalDescription();
        }),
      ]);
      document.body.insertAdjacentHTML("beforeend", "<p>tried</p>${FILLER}");
      location = "${origin}/navigation";
    })()</script>`;
}

async function forbiddenHost() {
  const server = await startWebServer({ "*": "secret" }, { host: PRIVATE_HOST });
  const socket = createSocket("udp4").bind(0, PRIVATE_HOST);
  await once(socket, "listening");
  onTestFinished(() => void socket.close());
  let datagrams = 0;
  socket.on("message", () => datagrams++);
  const page = reachingFor(server.origin, socket.address().port);
  return { server, page, contacts: () => server.connections + datagrams };
}

describe.skipIf(!chromium)("a rendered page's requests", () => {
  const renderer = new Renderer(PATIENT);
  afterAll(() => renderer.close());

  async function visit(url: string, fetcher = testFetcher()) {
    const page = (await fetcher.fetchPage(url)) as Fetched;
    // With outlines to draw, images are loaded too.
    return (await renderer.render({ url, html: page.bytes, network: { fetcher, from: page } }, () => [])) as Rendered;
  }

  test("go through the fetcher, with redirects, compression, bodies and cookies", async () => {
    const site = await startWebServer({
      "/": { headers: { "set-cookie": "visit=1" }, body: `<body><script type="module" src="/old.js"></script>` },
      "/old.js": redirectTo("/v2/app.js"),
      "/v2/app.js": script(gzipSync(`import "./part.js"`), { "content-encoding": "gzip" }),
      "/v2/part.js": script(
        `document.body.innerHTML = await (await fetch("/api", {method: "POST", body: "ping"})).text()`,
      ),
      "/api": async (request) => `<p>${await text(request)} ${request.headers.cookie}</p>${FILLER}`,
    });
    expect(textOf(await visit(site.url()))).toContain("ping visit=1");
    expect(site.paths().filter((path) => path === "/")).toHaveLength(1);
    expect(site.requests.every(({ headers }) => headers["user-agent"]!.startsWith("webtaxon/"))).toBe(true);
  });

  test("never reach a private address from a public page", async () => {
    const { server, page, contacts } = await forbiddenHost();
    const worker = script(`fetch("${server.origin}/service-worker")`);
    const site = await startWebServer({ "/": page, "/redirect": redirectTo(server.url("/hop")), "/worker.js": worker });
    const rendered = await visit(site.url());
    expect(textOf(rendered)).toContain("tried");
    expect(site.paths()).toContain("/redirect");
    expect(rendered.forwardedTo).toBeUndefined();
    expect(contacts()).toBe(0);
  });

  test("may reach private addresses from a private page, until it leaves for a public one", async () => {
    const site = await startWebServer({});
    const home = await startWebServer({ "/": `<script src="/go.js"></script>` }, { host: PRIVATE_HOST });
    home.routes["/go.js"] = script(`location = "${site.url("/new")}"`);
    site.routes["/new"] = `<script src="${home.url("/back.js")}"></script><p>arrived</p>${FILLER}`;
    const rendered = await visit(home.url());
    expect(textOf(rendered)).toContain("arrived");
    expect(rendered.forwardedTo).toMatchObject({ finalUrl: site.url("/new"), isPrivate: false });
    expect(home.paths()).not.toContain("/back.js");
  });

  test("obey robots.txt when a script forwards, and a refused forward keeps the page", async () => {
    const site = await startWebServer({
      "/robots.txt": "User-agent: *\nDisallow: /closed",
      "/": `<script>location = "/closed"</script><p>stayed</p>${FILLER}`,
    });
    expect(textOf(await visit(site.url()))).toContain("stayed");
    expect(site.paths()).not.toContain("/closed");
  });

  test("are all refused for a saved page, even one with an address", async () => {
    const { server, page, contacts } = await forbiddenHost();
    expect(textOf((await renderer.render({ url: server.url(), html: page })) as Rendered)).toContain("tried");
    expect(contacts()).toBe(0);
  });

  test("cannot read local files", async () => {
    const path = join(scratchFolder(), "local.js");
    writeFileSync(path, `document.write("leaked")`);
    const { href } = pathToFileURL(path);
    const html = `${FILLER}<script src="${href}"></script><script src="local.js"></script>
      <script>fetch("${href}").then((file) => file.text(), () => "refused").then((text) => document.body.append(text))</script>`;
    const shown = textOf((await renderer.render({ url: href.replace("local.js", "page.html"), html })) as Rendered);
    expect(shown).toContain("refused");
    expect(shown).not.toContain("leaked");
  });

  test("end the render, rather than give an empty page, when the fetcher has stopped", async () => {
    const fetcher = testFetcher();
    const site = await startWebServer({});
    fetcher.drain();
    const network = { fetcher, from: { isPrivate: false, headers: {} } };
    const rendering = renderer.render({ url: site.url(), html: `${FILLER}<script src="/app.js"></script>`, network });
    await expect(rendering).rejects.toMatchObject({ code: "fetcher-closed" });
  });
});
