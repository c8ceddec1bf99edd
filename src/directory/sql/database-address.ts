import { UsageError } from "../../core/errors.js";

export type DialectName = "sqlite" | "mysql" | "postgres";

export interface DatabaseAddress {
  dialect: DialectName;
  /** A path or a URL, for the driver. */
  location: string;
  /** Without credentials or options, for messages. */
  name: string;
}

const DIALECTS = new Map<string, DialectName>([
  ["mysql", "mysql"],
  ["mariadb", "mysql"],
  ["postgres", "postgres"],
  ["postgresql", "postgres"],
]);

/** No error here repeats the address, since it may hold a password. */
export function parseDatabaseAddress(address: string): DatabaseAddress {
  const text = typeof address === "string" ? address.trim() : "";
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(text)?.[1]?.toLowerCase() ?? "";
  const dialect = DIALECTS.get(scheme);
  if (!dialect) {
    const path = text.replace(/^(?:sqlite|file):(?:\/\/)?/i, "");
    if (path === "" || /:\/\/|:[^\\/]*@|password=/i.test(path)) throw invalid("is not one that webtaxon knows");
    return { dialect: "sqlite", location: path, name: path };
  }
  const url = URL.parse(dialect + text.slice(scheme.length));
  // An @ after the host means that a raw "/", "?" or "#" cut the password short, and its start was read as the port.
  if (!url?.host || url.hash || `${url.pathname}${url.username ? "" : url.search}`.includes("@") || !decodes(url)) {
    throw invalid("is not a valid URL; in a password, write @ / ? # % as %40 %2F %3F %23 %25");
  }
  if (url.pathname.length < 2) throw invalid("names no database");
  return { dialect, location: url.href, name: `${dialect}://${url.host}${url.pathname}` };
}

function decodes(url: URL): boolean {
  try {
    decodeURIComponent(url.username + url.password + url.pathname);
    return true;
  } catch {
    return false;
  }
}

function invalid(problem: string): UsageError {
  return new UsageError("invalid-database", `The database address ${problem}.`, {
    remedy: "Give a SQLite file's path, mysql://user:password@host/name or postgres://user:password@host/name.",
  });
}
