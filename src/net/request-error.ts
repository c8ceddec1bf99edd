import { messageOf } from "../core/errors.js";
import type { FetchErrorCode } from "./fetch-outcome.js";

/** A failed request on its way up from a connection; callers of the fetcher see it as a `FetchFailure`. */
export class RequestError extends Error {
  readonly code: FetchErrorCode;

  constructor(code: FetchErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function errorCodeOf(error: unknown): string {
  return String((error as { code?: unknown } | undefined)?.code ?? "");
}

export function isParseError(error: unknown): boolean {
  return errorCodeOf(error).startsWith("HPE_");
}

export function dnsError(error: unknown, hostname: string): RequestError {
  return ["ENOTFOUND", "ENODATA", "EBADNAME"].includes(errorCodeOf(error))
    ? new RequestError("dns-not-found", `The name ${hostname} has no address.`)
    : new RequestError("dns-failed", `The name ${hostname} could not be looked up (${causeOf(error)}).`);
}

export function connectError(error: unknown, host: string): RequestError {
  switch (errorCodeOf(error)) {
    case "ECONNREFUSED":
      return new RequestError("connection-refused", `${host} refused the connection.`);
    case "ECONNRESET":
      return responseError(error, host);
    case "ETIMEDOUT":
      return new RequestError("connect-timeout", `${host} did not accept a connection in time.`);
    case "ENETUNREACH":
    case "ENETDOWN":
    case "EHOSTUNREACH":
    case "EHOSTDOWN":
      return new RequestError("network-unreachable", `There is no route to ${host}.`);
    default:
      return new RequestError("connection-failed", `No connection to ${host} could be made (${causeOf(error)}).`);
  }
}

export function tlsError(error: unknown, host: string, certificateRefused: boolean): RequestError {
  return certificateRefused
    ? new RequestError("tls-certificate", `The certificate of ${host} is not valid (${causeOf(error)}).`)
    : new RequestError("tls-failed", `No secure connection to ${host} could be agreed (${causeOf(error)}).`);
}

export function responseError(error: unknown, host: string): RequestError {
  if (error instanceof RequestError) return error;
  const code = errorCodeOf(error);
  if (["ECONNRESET", "EPIPE", "ECONNABORTED"].includes(code)) {
    return new RequestError("connection-reset", `${host} closed the connection before its answer ended.`);
  }
  if (code === "ETIMEDOUT") return new RequestError("timeout", `${host} stopped answering.`);
  if (code.startsWith("ERR_SSL")) return tlsError(error, host, false);
  if (/^E(?:NET|HOST)/.test(code)) return connectError(error, host);
  return new RequestError("bad-response", `The answer of ${host} is not valid HTTP (${messageOf(error)}).`);
}

function causeOf(error: unknown): string {
  return errorCodeOf(error) || messageOf(error);
}
