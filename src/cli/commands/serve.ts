import { once } from "node:events";
import { isIP } from "node:net";
import { type Command, InvalidArgumentError, Option } from "commander";
import { withoutCredentials } from "../../core/credentials.js";
import { LIMITS } from "../../net/limits.js";
import { PIPELINE_LIMITS } from "../../pipeline/limits.js";
import { terminalText } from "../../runs/output/text-format.js";
import { DEFAULT_PORT } from "../../server/limits.js";
import { databaseOption } from "../database.js";
import { addFetchOptions, type FetchFlags, fetchSettingsOf } from "../fetch-options.js";
import { interruption } from "../interruption.js";
import { integer, repeated, seconds } from "../option-parsers.js";

interface Flags extends FetchFlags {
  db: string;
  model?: string;
  host: string;
  port: number;
  threads?: number;
  token?: string;
  public?: boolean;
  allowedHost?: string[];
  trustProxy?: string[];
  allowPrivate?: boolean;
  networkWait: number;
}

export function register(program: Command): void {
  const command = program
    .command("serve")
    .description("start the HTTP API and the browser app")
    .addOption(databaseOption())
    .option("-m, --model <file>", "default: the directory's own, else the bundled one")
    .option("--host <address>", "the address to listen on; any but loopback needs a token", "127.0.0.1")
    .option("-p, --port <n>", "the port; 0 takes a free one", integer(0, 65_535), DEFAULT_PORT)
    .option("--threads <n>", "threads that classify (default: one a core)", integer(1, PIPELINE_LIMITS.maxThreads))
    .optionsGroup("Access:")
    .addOption(
      new Option("--token <text>", "what callers must send (default: made up if needed)").env("WEBTAXON_TOKEN"),
    )
    .option("--public", "let anyone read the directory and submit a site")
    .option("--allowed-host <name>", "a name under which the server is reached; repeat for more", repeated)
    .option("--trust-proxy <address>", "a reverse proxy's IP address or range; repeat for more", addressRanges)
    .option("--allow-private", "fetch private addresses too, such as an intranet's");
  const wait = "how long a job waits for a dead network; 0 records failures";
  addFetchOptions(command)
    .option("--network-wait <seconds>", wait, seconds(0), LIMITS.outagePauseMs / 1000)
    .action(serve);
}

function addressRanges(value: string, earlier?: string[]): string[] {
  const [, address = "", bits = "1"] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(value) ?? [];
  if (isIP(address) && Number(bits) <= (isIP(address) === 4 ? 32 : 128)) return repeated(value, earlier);
  throw new InvalidArgumentError("Give an address such as 127.0.0.1, or a range such as 10.0.0.0/8.");
}

async function serve(flags: Flags): Promise<void> {
  const { startServer } = await import("../../server/start-server.js");
  const log = (message: string): void =>
    console.error(withoutCredentials(message).split("\n").map(terminalText).join("\n"));
  const interrupted = once(
    interruption(() => log("Finishing the requests in flight. Unfinished jobs go on at the next start.")),
    "abort",
  );
  const server = await startServer({
    ...flags,
    allowedHosts: flags.allowedHost,
    trustedProxies: flags.trustProxy,
    fetch: fetchSettingsOf(flags),
    networkWaitMs: Math.ceil(flags.networkWait * 1000),
    log,
  });
  log(`Serving ${server.directory.name} at ${server.url}`);
  if (flags.public) {
    log("Anyone who reaches it may read the directory's public pages and submit sites.");
    const unknown = await (await import("../../directory/upgrade-rows.js")).countUnvouched(server.directory);
    if (unknown > 0) {
      log(`Not shown, since an earlier release did not note whether they came from an intranet: ${unknown} pages.`);
      log("Classify them again, or hide any private sites and run: webtaxon hide --vouch");
    }
  }
  if (server.token !== undefined && flags.token === undefined) {
    log(`Sign in at ${server.url}/#token=${server.token}`);
    log("That token lasts until the server stops. Set WEBTAXON_TOKEN for one that stays.");
  }
  await interrupted;
  await server.close();
}
