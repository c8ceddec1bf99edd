import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError, WebtaxonError } from "../core/errors.js";
import { hostKey, isIpHost, parseAddress } from "../core/page/address.js";
import { STDIN_NAME } from "../sources/entry.js";
import { openFile } from "../sources/open-file.js";
import { readLines } from "../sources/read-lines.js";
import { listedAddress } from "../sources/url-list.js";

export interface ReadList {
  /** As `hostKey` writes them. */
  hosts: Set<string>;
  /** The lines that name no whole host, such as a page or a rule for an element. */
  leftOut: number;
}

const MOST_LISTED_HOSTS = 10_000_000;

const COMMENT = /^(?:$|!|#(?![#@?$%])|#{3}|#+\s|\[[a-z])/i;
/** A rule that blocks a host, or with `@@` excepts it, wherever it is met. Most options narrow a rule to less. */
const ADBLOCK_RULE = /^(@@)?\|\|([^\s/*^|$]+)\^?\|?(?:\$(?:(?:all|doc|document|important)(?:,|$))+)?$/;
const HOSTS_LINE = /^(?:\d+\.\d+\.\d+\.\d+|[\da-f]*:[\da-f]*:[\w:%]*)\s+(\S.*)/i;
const WILDCARD = /^\*?\./;
/** What a hosts file says of the machine itself. */
const OWN_MACHINE = /^(?:localhost\.localdomain|0\.0\.0\.0|127\.0\.0\.1)$/;

/** Reads a UT1 folder, a hosts file, an Adblock list or a plain list, compressed or not; `-` is standard input. */
export async function readHostList(input: string): Promise<ReadList> {
  const list: ReadList = { hosts: new Set(), leftOut: 0 };
  const excepted: string[] = [];
  for (const path of filesOf(input)) {
    for await (const lines of linesOf(path)) {
      for (const { text = "?" } of lines) {
        const line = text.trim();
        if (COMMENT.test(line)) continue;
        const hosts = namesIn(line).flatMap((name) => wholeHost(name) ?? []);
        if (hosts.length === 0) list.leftOut++;
        for (const host of hosts) line.startsWith("@@") ? excepted.push(host) : list.hosts.add(host);
      }
      if (list.hosts.size > MOST_LISTED_HOSTS) {
        throw new UsageError(
          "input-too-large",
          `${input} lists more than ${MOST_LISTED_HOSTS.toLocaleString("en")} hosts.`,
          {
            value: input,
            remedy: "Split it into several lists.",
          },
        );
      }
    }
  }
  for (const host of excepted) list.hosts.delete(host);
  if (list.hosts.size === 0) throw notAList(input, "lists no host");
  return list;
}

function filesOf(input: string): string[] {
  if (input === "-") return [input];
  if (!existsSync(input)) {
    const remedy = "Check the name. A list on the web must be downloaded first.";
    throw new UsageError("input-not-found", `There is no file or folder "${input}".`, { value: input, remedy });
  }
  if (!statSync(input).isDirectory()) return [input];
  const filesIn = (folder: string): string[] =>
    ["domains", "domains.gz", "urls", "urls.gz"].map((name) => join(folder, name)).filter(existsSync);
  if (filesIn(input).length > 0) return filesIn(input);
  const category = readdirSync(input).find((name) => filesIn(join(input, name)).length > 0);
  throw new UsageError("invalid-input", `The folder ${input} has no file "domains".`, {
    value: input,
    remedy: `Name the folder of one category${category ? `, such as ${join(input, category)}` : ""}.`,
  });
}

async function* linesOf(path: string): ReturnType<typeof readLines> {
  try {
    const stats = path === "-" ? undefined : statSync(path);
    const size = stats?.isFile() ? stats.size : undefined;
    const file = await openFile(stats ? { name: path, path, size } : { name: STDIN_NAME, size }, {});
    try {
      if (/^\s*<[!?a-z]/i.test(file.head.toString("utf8", 0, 1024))) throw notAList(path, "is a web page");
      if (file.head.toString("latin1", 257, 262) === "ustar") throw notAList(path, "is an archive: unpack it first");
      yield* readLines(file);
    } finally {
      await file.close();
    }
  } catch (cause) {
    if (cause instanceof WebtaxonError) throw cause;
    const remedy = "Check its permissions, or download it again.";
    throw new WebtaxonError("unreadable-input", `Cannot read ${path} (${messageOf(cause)}).`, { remedy, cause });
  }
}

function namesIn(line: string): string[] {
  if (/^(?:@@)?\|/.test(line)) return ADBLOCK_RULE.exec(line)?.slice(2) ?? [];
  const mapped = HOSTS_LINE.exec(line.replace(/\s*#.*/, ""))?.[1];
  return mapped ? mapped.split(/\s+/) : [listedAddress(line)];
}

function wholeHost(name: string): string | undefined {
  const written = name.replace(WILDCARD, "");
  // A path, or the marks of an Adblock rule, as in `example.com##.banner`.
  if (/[#?$^|]|\/./.test(written.replace(/^https?:\/\//i, ""))) return undefined;
  const url = parseAddress(written)?.url;
  const host = url && hostKey(url);
  return host && (host.includes(".") || isIpHost(host)) && !OWN_MACHINE.test(host) ? host : undefined;
}

/** A download that failed must not empty the list that it was to replace. */
function notAList(input: string, problem: string): WebtaxonError {
  return new WebtaxonError("empty-input", `${input} ${problem}, so nothing was imported.`, {
    value: input,
    remedy: "Give a UT1 folder, a hosts file, an Adblock list or one host a line.",
  });
}
