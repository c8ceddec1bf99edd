import type { Socket } from "node:net";
import { Duplex } from "node:stream";
import { LIMITS } from "./limits.js";

/** Any interim answers, and then the final one's status line and headers. */
const HEAD = /^\s*((?:HTTP\/1\.\d 1\d\d.*\r?\n(?:.+\r?\n)*\r?\n)*)(?!HTTP\/1\.\d 1)((?:.+\r?\n)+)(?=\r?\n)/;
const CONTENT_LENGTH = /^content-length[ \t]*:(.*)\r?\n/gim;
/** After the status line, one that neither names a header nor continues one. */
const STRAY_LINE = /(?<=\n)(?![\w!#$%&'*+.^`|~-]+:|[ \t])[^\n]*\n/g;

/** A socket's one answer, without what even Node's lenient parser refuses: stray lines and a repeated length. */
export function lenientStream(socket: Socket): Duplex {
  const stream = new Duplex({
    read: (): void => void socket.resume(),
    write: (chunk, _encoding, done): void => void socket.write(chunk, () => done()),
  });
  let start: string | undefined = "";
  socket.on("data", (chunk: Buffer) => {
    if (start === undefined) return void (stream.push(chunk) || socket.pause());
    start += chunk.toString("latin1");
    if (!HEAD.test(start) && start.length <= LIMITS.headerBytes && /^\s*(?:H|$)/.test(start)) return;
    stream.push(
      start.replace(HEAD, (_all, interim, head) => interim + withOneLength(head.replace(STRAY_LINE, ""))),
      "latin1",
    );
    start = undefined;
  });
  socket.on("close", () => {
    if (start) stream.push(start, "latin1");
    stream.push(null);
  });
  return stream;
}

/** As in browsers, chunks overrule a length, and lengths that differ stay an error. */
function withOneLength(head: string): string {
  const values = [...head.matchAll(CONTENT_LENGTH)].flatMap(([, list]) => list!.split(","));
  const lengths = /^transfer-encoding:.*chunked/im.test(head) ? [] : [...new Set(values.map((value) => value.trim()))];
  const lines = lengths.filter((length) => /^\d+$/.test(length)).map((length) => `content-length: ${length}\r\n`);
  return head.replace(CONTENT_LENGTH, "") + lines.join("");
}
