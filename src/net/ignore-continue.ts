import type { Socket } from "node:net";

const INTERIM_STATUS = /^HTTP\/1\.[01] 1(\d\d)/;
const LAST_DIGIT = "HTTP/1.1 10".length;

/**
 * undici skips every interim response but an unasked-for "100 Continue", on which it drops the connection. Some
 * servers send one all the same, so it is turned into a 102 as undici reads it.
 */
export function ignoreContinue(socket: Socket, awaitsHeaders: () => boolean): void {
  const read = socket.read.bind(socket);
  socket.read = (size?: number): Buffer | null => {
    const chunk: Buffer | null = read(size);
    if (!chunk || !awaitsHeaders()) return chunk;
    for (let start = 0; start < chunk.length; ) {
      const interim = INTERIM_STATUS.exec(chunk.toString("latin1", start, start + LAST_DIGIT + 1));
      if (!interim) break;
      if (interim[1] === "00") chunk.write("2", start + LAST_DIGIT, "latin1");
      const end = chunk.indexOf("\r\n\r\n", start);
      start = end < 0 ? chunk.length : end + 4;
    }
    return chunk;
  };
}
