import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { isIPv4 } from "node:net";
import { UsageError } from "../../core/errors.js";
import { SERVER_LIMITS } from "../limits.js";
import type { ServerOptions } from "../server-options.js";

/** The token given, or a new one wherever others can reach the server: on its address, or through a proxy. */
export function tokenFor(options: ServerOptions): string | undefined {
  const { token, host, allowedHosts = [], trustedProxies = [] } = options;
  if (token !== undefined) return checked(token.trim());
  const isLoopback = host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
  const isShared = !isLoopback || options.public || allowedHosts.length > 0 || trustedProxies.length > 0;
  return isShared ? randomBytes(24).toString("base64url") : undefined;
}

/** Takes the same time however much of the token is right. */
export function carriesToken(authorization: string | undefined, token: string): boolean {
  const given = /^bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
  return given !== undefined && timingSafeEqual(digestOf(given), digestOf(token));
}

function digestOf(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}

function checked(token: string): string {
  if (token.length >= SERVER_LIMITS.leastTokenLength && /^[!-~]+$/.test(token)) return token;
  throw new UsageError("invalid-option", "The token is too short, or cannot be sent in a header.", {
    remedy: `Give ${SERVER_LIMITS.leastTokenLength} or more ASCII characters without spaces.`,
  });
}
