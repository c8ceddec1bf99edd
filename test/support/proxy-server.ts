import { request } from "node:http";
import { connect, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import { startWebServer, type WebServerOptions } from "./web-server.js";

/** A forward proxy that reaches only the given names, each at a loopback address. Others get a 503, as from Squid. */
export async function startProxy(names: Record<string, string>, options: WebServerOptions & { login?: string } = {}) {
  const asked: string[] = [];
  const expected = options.login && `Basic ${Buffer.from(options.login).toString("base64")}`;
  const refusal = (authorization: string | undefined, { hostname }: URL) =>
    authorization !== expected ? 407 : hostname === "denied.test" ? 403 : names[hostname] ? undefined : 503;

  const proxy = await startWebServer(
    {
      "*": (incoming, response) => {
        asked.push(`GET ${incoming.url}`);
        const url = new URL(incoming.url!);
        const { "proxy-authorization": authorization, ...headers } = incoming.headers;
        const status = refusal(authorization, url);
        if (status) return { status };
        return request({ host: names[url.hostname], port: url.port, path: url.pathname, headers, agent: false })
          .on("response", (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers)))
          .on("error", () => response.destroy())
          .end();
      },
    },
    options,
  );
  const tunnels: Socket[] = [];
  proxy.server.on("connect", (incoming, client: Socket) => {
    asked.push(`CONNECT ${incoming.url}`);
    tunnels.push(client.on("error", () => {}));
    const url = new URL(`http://${incoming.url}`);
    const status = refusal(incoming.headers["proxy-authorization"], url);
    if (status) return void client.end(`HTTP/1.1 ${status} No\r\nContent-Length: 0\r\n\r\n`);
    const target = connect(Number(url.port), names[url.hostname]!, () => {
      client.write("HTTP/1.1 200 Connected\r\n\r\n");
      client.pipe(target).pipe(client);
    });
    tunnels.push(target.on("error", () => client.destroy()));
  });
  onTestFinished(() => {
    for (const socket of tunnels) socket.destroy();
  });
  return { origin: proxy.origin, port: proxy.port, asked };
}
