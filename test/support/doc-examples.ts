import { parse } from "tldts";

export interface Example {
  language: string;
  code: string;
  line: number;
}

const FENCE = /^```(\w*).*\n([\s\S]*?)^```$/gm;
const RUNNABLE = new Set(["sh", "js", "ts"]);

/** A page's sh, js and ts blocks, but for those whose first line is a comment that begins with "Needs". */
export function examplesOf(markdown: string): Example[] {
  return [...markdown.matchAll(FENCE)]
    .map(({ 1: language, 2: code, index }) => ({ language, code, line: markdown.slice(0, index).split("\n").length }))
    .filter(({ language, code }) => RUNNABLE.has(language) && !/^(#|\/\/) Needs /.test(code));
}

/** The targets of a page's links, other than those to the web. */
export function linksOf(markdown: string) {
  const prose = markdown.replace(FENCE, "").replace(/`[^`\n]*`/g, "code");
  return [...prose.matchAll(/\]\(([^)\s]+)\)/g)].map((link) => link[1]).filter((target) => !/^\w+:/.test(target));
}

/** The fragments that GitHub makes of a page's headings. */
export function anchorsOf(markdown: string) {
  return [...markdown.replace(FENCE, "").matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

const LISTENING_PORT = /(?<=--port |http\.server )\d+/g;
const PORT = /(?<=--port |http\.server |127\.0\.0\.1:)\d+/g;
const PRIVILEGED = /\b(sudo|apt|apt-get|npm|npx|pip|git|DATA|DATA_FOLDER)\b/;

/** Places where an address only names a page or a site, and is never fetched. */
const NAMES_ONLY = [
  /^webtaxon (correct|forget|hide|lookup|similar) [^|;&\n]*/gm,
  /"?url"?: "[^"]*"(?=, "?(text|html|title)\b)/g,
  /(--url |--allowed-host |--allow |[?&]url=)[^\s&']+/g,
  /^echo \S+ (?=\| webtaxon squid-helper .*--no-fetch)/gm,
  /\blookup\("[^"]*"/g,
  /^printf '[^']*' (?=> \w+\.txt$)/gm,
  /--(bind|host|trust-proxy) 127\.0\.0\.1\b/g,
];

/** The ports on which a page's examples start servers. */
export function portsOf(examples: Example[]) {
  return new Set(examples.flatMap(({ code }) => code.match(LISTENING_PORT) ?? []));
}

export function withPorts(code: string, replacements: Map<string, number>) {
  return code.replace(PORT, (port) => String(replacements.get(port)));
}

function isAddress(word: string) {
  if (/^[a-z][a-z\d+]*:\/\/|^localhost\b|^[\w.-]+:\d+(\/|$)/i.test(word)) return true;
  // URL parsers take any number for an IP address.
  if (/^\d*\.?\d+$/.test(word)) return false;
  const { isIp, isIcann, domain, publicSuffix } = parse(word);
  return isIp || (domain && (isIcann || /^(example|test|internal|local|invalid)$/.test(publicSuffix)));
}

/** Why an example must not be run, if so. It may reach only the servers that its own page starts, on `ports`. */
export function refusalOf({ language, code }: Example, ports: Set<string>) {
  const privileged = code.match(PRIVILEGED);
  if (privileged) return `it uses ${privileged[0]}`;
  if (/webtaxon serve(?!.*--port \d)/.test(code)) return "it serves on the default port, which may be taken";
  const rest = NAMES_ONLY.reduce((text, pattern) => text.replace(pattern, ""), code);
  // In a program only a string can be an address: `result.id` is none, though .id is a top-level domain.
  const text = language === "sh" ? rest : (rest.match(/"[^"\n]*"|'[^'\n]*'|`[^`]*`/g) ?? []).join(" ");
  const address = text
    .replace(/\$\{[^}]*\}|\\n/g, " ")
    .split(/[\s"'`,;|<>(){}=@]+/)
    .find((word) => isAddress(word) && !ports.has(word.match(/^(?:http:\/\/)?127\.0\.0\.1:(\d+)(?:\/|$)/)?.[1]));
  return address && `it names ${address}`;
}
