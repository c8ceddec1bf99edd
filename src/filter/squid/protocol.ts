import { unescape as unescapeUrl } from "node:querystring";
import { type Address, parseAddress } from "../../core/page/address.js";
import { storableText } from "../../directory/sql/query-values.js";
import { terminalText } from "../../runs/output/text-format.js";
import { SQUID_LIMITS } from "./limits.js";

/** A line of Squid's external ACL protocol: `[channel] address [more]`. */
interface Question {
  channel?: string;
  address?: Address;
}

export interface Answer {
  code: "OK" | "ERR" | "BH";
  message: string;
}

const AUTHORITY = /^([a-z]+:\/\/)?([^/?#]*)/i;

export function parseQuestion(line: string): Question {
  const words = line.trim().split(/\s+/, 2);
  const channel = /^\d+$/.test(words[0]!) ? words.shift() : undefined;
  return { channel, address: addressOf(words[0] ?? "") };
}

export function answerLine({ channel }: Question, { code, message }: Answer): string {
  const escaped = encodeURI(terminalText(storableText(message, SQUID_LIMITS.messageLength)));
  return `${channel === undefined ? "" : `${channel} `}${code} message=${escaped}\n`;
}

function addressOf(word: string): Address | undefined {
  // Squid writes "-" for a value that it lacks.
  if (word === "-") return undefined;
  // It escapes the brackets of an IPv6 address, and in some formats the whole URL.
  const text = /^https?%3A|^[^/]*%3A\d+$/i.test(word) ? unescapeUrl(word) : word;
  const [written, scheme = "", authority = ""] = AUTHORITY.exec(text)!;
  const host = authority.slice(authority.lastIndexOf("@") + 1).replace(/%5B|%5D/gi, unescapeUrl);
  // Neither another scheme nor a path too long to read may take a site past the filter.
  const origin = /^(?:https?:|$)/i.test(scheme) ? scheme + host : host.replace(/:\d+$/, "");
  return parseAddress(origin + text.slice(written.length)) ?? parseAddress(origin);
}
