import { api } from "./api.js";
import { keepPreference } from "./preferences.js";
import type { ServerInfo } from "./types.js";

/** What a header can carry. */
const TOKEN = /^[ -~]+$/;

/** Keeps the token if the server takes it, so that a wrong one never replaces a good one. */
export async function tryToken(token: string): Promise<boolean> {
  const isRight = TOKEN.test(token) && (await api.server(token)).authorized;
  if (isRight) keepPreference("token", token);
  return isRight;
}

/** What this browser may do, after signing in with the `#token=…` that `webtaxon serve` prints. */
export async function loadAccess(): Promise<ServerInfo> {
  const token = /^#token=(.+)/.exec(location.hash)?.[1];
  if (token) {
    history.replaceState(history.state, "", location.pathname + location.search);
    await tryToken(token);
  }
  return api.server();
}

/** Loads the app anew, so that nothing of the owner's stays on the screen or in memory, nor a query in the address. */
export function leave(): void {
  document.body.replaceChildren();
  location.replace("/");
}
