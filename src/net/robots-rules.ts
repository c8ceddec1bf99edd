import { normaliseEscapes, resolveUrl } from "../core/page/address.js";
import { LIMITS } from "./limits.js";

interface Rule {
  /** The pattern's text between its wildcards. */
  parts: string[];
  /** True where the pattern ends in `$`. */
  anchored: boolean;
  length: number;
  allow: boolean;
}

interface Group {
  rules: Rule[];
  crawlDelayMs: number;
}

/**
 * What a robots.txt (RFC 9309) says to one robot. Only that robot's rules are kept: a parser that files every rule
 * under every agent needs gigabytes for a file that lists thousands of both.
 */
export class RobotsRules {
  readonly sitemaps: string[] = [];
  readonly crawlDelayMs: number;
  /** A rough count of the bytes held. */
  readonly weight: number;
  /** In order of precedence: the longest first, and Allow before Disallow. */
  readonly #rules: Rule[];

  constructor(text: string, userAgent: string, url?: string) {
    const name = productToken(userAgent);
    const own: Group = { rules: [], crawlDelayMs: 0 };
    const general: Group = { rules: [], crawlDelayMs: 0 };
    const groups = new Set<Group>();
    let named = false;
    let inAgents = false;
    for (const line of text.split(/[\r\n]+/)) {
      const colon = line.indexOf(":");
      if (colon < 0) continue;
      const key = line.slice(0, colon).trim().toLowerCase();
      const value = line
        .slice(colon + 1)
        .split("#", 1)[0]!
        .trim();
      if (key === "user-agent") {
        if (!inAgents) groups.clear();
        inAgents = true;
        if (value === "*") groups.add(general);
        else if (productToken(value) === name) groups.add(own);
        named ||= groups.has(own);
      } else if (key === "allow" || key === "disallow") {
        inAgents = false;
        if (value) for (const group of groups) group.rules.push(ruleOf(value, key === "allow"));
      } else if (key === "crawl-delay") {
        // To those who write it, a delay is a rule like any other, after which a new agent begins a new group.
        inAgents = false;
        const delayMs = Math.min(Math.round(Number(value) * 1000), LIMITS.crawlDelayMs);
        if (delayMs > 0) for (const group of groups) group.crawlDelayMs = delayMs;
      } else if (key === "sitemap" && value) {
        const sitemap = resolveUrl(value, url);
        if (sitemap) this.sitemaps.push(sitemap.href);
      }
    }
    const { rules, crawlDelayMs } = named ? own : general;
    this.#rules = rules.sort((a, b) => b.length - a.length || Number(b.allow) - Number(a.allow));
    this.crawlDelayMs = crawlDelayMs;
    this.weight = 2 * text.length + 160 * rules.length + this.sitemaps.reduce((sum, each) => sum + each.length, 0);
  }

  allows(url: URL): boolean {
    if (this.#rules.length === 0 || url.pathname === "/robots.txt") return true;
    const path = comparable(url.pathname + url.search);
    return this.#rules.find((rule) => matches(rule, path))?.allow ?? true;
  }
}

function productToken(userAgent: string): string {
  return /^[a-z_-]*/.exec(userAgent.toLowerCase())![0];
}

function ruleOf(pattern: string, allow: boolean): Rule {
  const anchored = pattern.endsWith("$");
  const parts = (anchored ? pattern.slice(0, -1) : pattern).split("*").map(comparable);
  return { parts, anchored, length: parts.join("*").length + Number(anchored), allow };
}

/** One spelling for paths and patterns. A literal `*` or `$` is escaped, which is how a pattern must write it. */
function comparable(path: string): string {
  const percentEncode = (text: string): string => Buffer.from(text).toString("hex").replace(/../g, "%$&");
  return normaliseEscapes(path.replace(/[^!-~]+|["'<>`{}^|*$]/g, percentEncode));
}

/** Taking the first place where each part fits is enough, so nothing is ever tried twice. */
function matches({ parts, anchored }: Rule, path: string): boolean {
  if (!path.startsWith(parts[0]!)) return false;
  let position = parts[0]!.length;
  if (parts.length === 1) return !anchored || position === path.length;
  for (let index = 1; index < parts.length; index++) {
    const part = parts[index]!;
    if (anchored && index === parts.length - 1) return path.length - part.length >= position && path.endsWith(part);
    const found = path.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return true;
}
