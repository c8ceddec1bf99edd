import { once } from "node:events";
import { connect } from "node:net";

export interface LoadReport {
  seconds: number;
  /** Of every answer, in milliseconds. */
  latencies: number[];
  errors: string[];
}

interface LoadOptions {
  port: number;
  connections: number;
  seconds: number;
  /** Whole HTTP requests, sent in turn. */
  requests: readonly Buffer[];
  onAnswer: (request: number, body: string) => void;
}

/** Keeps connections busy with bare sockets: the client shares the server's cores, so it must cost little. */
export async function httpLoad({ port, connections, seconds, requests, onAnswer }: LoadOptions): Promise<LoadReport> {
  const start = performance.now();
  const report: LoadReport = { seconds, latencies: [], errors: [] };
  let sent = 0;

  async function keepBusy(): Promise<void> {
    const socket = connect({ port, host: "127.0.0.1", noDelay: true });
    let [request, sentAt, received] = [0, 0, ""];
    const send = (): void => {
      [request, sentAt, received] = [sent++ % requests.length, performance.now(), ""];
      socket.write(requests[request]!);
    };
    socket.setEncoding("latin1").on("data", (text: string) => {
      received += text;
      const bodyStart = received.indexOf("\r\n\r\n") + 4;
      if (bodyStart < 4 || received.length < bodyStart + Number(/content-length: (\d+)/i.exec(received)?.[1])) return;
      report.latencies.push(performance.now() - sentAt);
      if (received.startsWith("HTTP/1.1 200")) onAnswer(request, received.slice(bodyStart));
      else report.errors.push(received.split("\r\n", 1)[0]!);
      if (performance.now() - start < seconds * 1000) send();
      else socket.destroy();
    });
    socket.on("end", () => report.errors.push("The server hung up."));
    send();
    await once(socket, "close").catch((error: Error) => report.errors.push(error.message));
  }

  await Promise.all(Array.from({ length: connections }, keepBusy));
  return { ...report, seconds: (performance.now() - start) / 1000 };
}
