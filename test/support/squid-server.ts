import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, writeFileSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { findProgram } from "./find-program.js";
import { freePort } from "./free-port.js";
import { until } from "./start-cli.js";

export const squidProgram = findProgram("squid");

/** A Squid on loopback that knows only these hosts, all at 127.0.0.1, and stops when the current test ends. */
export async function startSquid(folder: string, hosts: string[], rules: string[]) {
  const port = await freePort();
  const settings = [
    `http_port 127.0.0.1:${port}`,
    `hosts_file ${folder}/hosts`,
    `error_directory ${folder}`,
    ...["visible_hostname localhost", "dns_nameservers 127.0.0.1", "udp_incoming_address 127.0.0.1"],
    ...["pinger_enable off", "pid_filename none", "access_log none", "cache_log /dev/null", "cache deny all"],
    ...["cache_mem 0", "max_filedescriptors 256", "shutdown_lifetime 0 seconds"],
    ...rules,
  ];
  writeFileSync(join(folder, "hosts"), `127.0.0.1 localhost ${hosts.join(" ")}\n`);
  writeFileSync(join(folder, "ERR_BLOCKED"), "Blocked: %o");
  writeFileSync(join(folder, "squid.conf"), `${settings.join("\n")}\n`);
  // Started by root, Squid and its helpers run as another user.
  chmodSync(folder, 0o777);
  for (const file of readdirSync(folder)) chmodSync(join(folder, file), 0o666);
  const squid = spawn(squidProgram!, ["-N", "-d1", "-n", `test${port}`, "-f", join(folder, "squid.conf")]);
  const ended = once(squid, "exit");
  let log = "";
  squid.stderr.on("data", (chunk) => {
    log += chunk;
  });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail") console.error(log);
    squid.kill("SIGINT");
    await ended;
  });
  await until(() => log.includes("Accepting HTTP") || squid.exitCode !== null);

  /** The status and body of a request for a URL, or the status of a tunnel to `host:port`. */
  return async function ask(target: string) {
    const method = target.includes("://") ? "GET" : "CONNECT";
    const asking = request({ host: "127.0.0.1", port, method, path: target, agent: false }).end();
    const [response] = (await once(asking, method === "GET" ? "response" : "connect")) as [IncomingMessage];
    const body = method === "GET" ? await text(response) : "";
    response.socket?.destroy();
    return { status: response.statusCode, body };
  };
}
