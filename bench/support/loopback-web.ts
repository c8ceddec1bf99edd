import { fork } from "node:child_process";
import { once } from "node:events";

/** Each way in which a page is faulty, with the error code that it must get. */
export const FAULT_CODES = {
  missing: "http-404",
  forbidden: "http-403",
  broken: "http-500",
  reset: "connection-reset",
  loop: "redirect-loop",
  pdf: "not-a-page",
  silent: "timeout",
} as const;
export type Fault = keyof typeof FAULT_CODES;

export interface WebCounts {
  requests: number;
  /** The most requests that any one host had open at once. */
  peakPerHost: number;
}

interface LoopbackWeb {
  /** Addresses that go round the hosts. With `faulty`, one in ten is, evenly over the hosts and the faults. */
  list(count: number, faulty: boolean): { url: string; fault?: Fault }[];
  /** Since it was last asked. */
  counts(): Promise<WebCounts>;
  close(): void;
}

/** Hosts on loopback, in a process of their own, that send 20 KB of a real page after 100 ms. Linux only. */
export async function startLoopbackWeb(dataFolder: string, hosts: number): Promise<LoopbackWeb> {
  const child = fork(new URL("loopback-hosts.ts", import.meta.url), [dataFolder, String(hosts)]);
  const [origins] = (await once(child, "message")) as [string[]];
  const faults = Object.keys(FAULT_CODES) as Fault[];
  return {
    list: (count, faulty) =>
      Array.from({ length: count }, (_, index) => {
        const isFaulty = faulty && (index + Math.floor(index / hosts)) % 10 === 9;
        const fault = isFaulty ? faults[Math.floor(index / 10) % faults.length] : undefined;
        return { url: `${origins[index % hosts]}/${fault ?? "page"}/${index}`, fault };
      }),
    async counts(): Promise<WebCounts> {
      child.send("counts");
      return (await once(child, "message"))[0];
    },
    close: () => child.disconnect(),
  };
}
