// CommonJS, because only `require` is both followed by bundlers and able to load on first use without an `await`.
// Most runs need none of these packages, and each would slow the start.
export = {
  chardet: (): typeof import("chardet") => require("chardet"),
  crc32: (): typeof import("crc-32") => require("crc-32"),
  stopword: (): Record<string, string[]> => require("stopword"),
  tldts: (): typeof import("tldts") => require("tldts"),
  manifest: (): { version: string; description: string } => require("../../package.json"),
};
