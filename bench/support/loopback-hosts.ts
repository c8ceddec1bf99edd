// The process behind `startLoopbackWeb`: many hosts on 127.1.x.y that answer after a delay and count their visitors.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { dataFolder } from "./data-folder.js";
import type { Fault, WebCounts } from "./loopback-web.js";
import { readRows } from "./read-rows.js";

const DELAY_MS = 100;
const PAGE_BYTES = 20_000;
const HTML = { "content-type": "text/html; charset=utf-8" };

// The training pages' scripts are emptied, so their first 20 KB is markup and text that must all be read.
const pages = readRows(dataFolder(), "pages/train")
  .map(({ html = "" }) => Buffer.from(html.replace(/(<\/title>).*?(?=<body)/is, "$1")))
  .filter((page) => page.length >= PAGE_BYTES)
  .map((page) => Buffer.from(page.subarray(0, PAGE_BYTES)));

const FAULTY: Record<Fault, (response: ServerResponse, path: string) => unknown> = {
  missing: (response) => response.writeHead(404).end(),
  forbidden: (response) => response.writeHead(403).end(),
  broken: (response) => response.writeHead(500).end(),
  reset: (response) => response.socket?.resetAndDestroy(),
  loop: (response, path) => response.writeHead(302, { location: path }).end(),
  pdf: (response) => response.writeHead(200, { "content-type": "application/pdf" }).end("%PDF-1.7"),
  silent: () => {},
};

function answer(path: string, response: ServerResponse): void {
  const [, kind = "", number] = path.split("/");
  if (kind === "page") response.writeHead(200, HTML).end(pages[Number(number) % pages.length]);
  else if (kind === "robots.txt") response.end("User-agent: *\nDisallow: /private\n");
  else FAULTY[kind as Fault](response, path);
}

let counts: WebCounts = { requests: 0, peakPerHost: 0 };

async function startHost(index: number): Promise<string> {
  const address = `127.1.${Math.floor(index / 250)}.${(index % 250) + 1}`;
  const open = new Set<ServerResponse>();
  const server = createServer({ keepAliveTimeout: 30_000 }, (request, response) => {
    counts.requests++;
    open.add(response);
    const leave = (): boolean => open.delete(response);
    const { socket } = request;
    socket.once("end", leave);
    response.once("close", leave).once("close", () => socket.off("end", leave));
    // After this turn's events, among which may be the end of a request that the client has given up.
    setImmediate(() => {
      counts.peakPerHost = Math.max(counts.peakPerHost, open.size);
    });
    setTimeout(() => {
      if (!request.url!.startsWith("/silent")) leave();
      answer(request.url!, response);
    }, DELAY_MS);
  });
  await once(server.listen(0, address), "listening");
  return `http://${address}:${(server.address() as AddressInfo).port}`;
}

process.on("disconnect", () => process.exit());
process.on("message", () => {
  process.send!(counts);
  counts = { requests: 0, peakPerHost: 0 };
});
process.send!(await Promise.all(Array.from({ length: Number(process.argv[3]) }, (_, index) => startHost(index))));
