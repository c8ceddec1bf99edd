import type { FetchSettings } from "../net/fetch-options.js";

export interface ServerOptions {
  /** The directory's address. */
  db: string;
  /** A model file; by default the directory's own model, else the bundled one. */
  model?: string;
  host: string;
  /** 0 takes a free one. */
  port: number;
  /** Made up where one is needed and none is given. */
  token?: string;
  /** Anyone may read the directory and submit a site. */
  public?: boolean;
  /** Names under which the server is reached, besides its own. */
  allowedHosts?: readonly string[];
  /** The addresses or ranges of reverse proxies, whose X-Forwarded-For tells visitors apart. */
  trustedProxies?: readonly string[];
  allowPrivate?: boolean;
  threads?: number;
  fetch?: Partial<FetchSettings>;
  /** How long a job waits for a network that is down; with 0, its failures are results like any other. */
  networkWaitMs?: number;
  /** Where the browser app's files lie. */
  webFolder?: string;
  log: (message: string) => void;
}
