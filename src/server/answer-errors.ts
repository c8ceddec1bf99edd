import { STATUS_CODES } from "node:http";
import { type Duplex, finished } from "node:stream";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { withoutCredentials } from "../core/credentials.js";
import { UsageError, WebtaxonError } from "../core/errors.js";
import { OptionError } from "../core/options.js";
import { HttpError } from "./http-error.js";
import { InvalidRequest } from "./invalid-request.js";
import type { ErrorAnswer } from "./schemas/result.js";

const PART_NAMES = new Map([
  ["querystring", "query"],
  ["params", "path"],
]);
const PROBLEM_LENGTH = 200;

/** Gives every error the one shape. The details of the server's own faults go to its log alone. */
export function errorHandler(
  log: (message: string) => void,
): (error: Error, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, request, reply) => {
    const refusal = refusalOf(error);
    if (refusal.statusCode >= 500 && refusal !== error) {
      const details = error instanceof WebtaxonError ? error.message : error.stack;
      log(`${request.method} ${request.routeOptions.url} failed: ${details}`);
    }
    reply.removeHeader("connection").removeHeader("content-disposition");
    if (!request.raw.complete) hearOut(request, reply);
    reply.code(refusal.statusCode).headers(refusal.headers).type("application/json").send(answerOf(refusal));
  };
}

/** A client that is still sending would miss its answer if we hung up, so the rest of its body is thrown away first. */
function hearOut({ raw }: FastifyRequest, reply: FastifyReply): void {
  if (reply.raw.shouldKeepAlive) return;
  reply.header("connection", "keep-alive");
  reply.raw.once("finish", () => finished(raw, () => raw.socket.end()));
}

/** Answers what is too broken to become a request. */
export function answerClientError(error: NodeJS.ErrnoException, socket: Duplex): void {
  let refusal = new HttpError(400, "invalid-request", "The request is not valid HTTP.");
  if (error.code === "HPE_HEADER_OVERFLOW") refusal = new HttpError(431, "too-large", "The headers are too large.");
  if (error.code === "ERR_HTTP_REQUEST_TIMEOUT")
    refusal = new HttpError(408, "too-slow", "The request came too slowly.");
  const body = JSON.stringify(answerOf(refusal));
  const status = `HTTP/1.1 ${refusal.statusCode} ${STATUS_CODES[refusal.statusCode]}`;
  const headers = `content-type: application/json\r\ncontent-length: ${body.length}\r\nconnection: close`;
  if (socket.writable) socket.write(`${status}\r\n${headers}\r\n\r\n${body}`);
  socket.destroy();
}

function answerOf(refusal: HttpError): ErrorAnswer {
  const problems = refusal instanceof InvalidRequest ? refusal.problems : undefined;
  return { error: { code: refusal.code, message: withoutCredentials(refusal.message), problems } };
}

function refusalOf(error: Error): HttpError {
  if (error instanceof HttpError) return error;
  if (error instanceof OptionError) return InvalidRequest.ofOption(error);
  if (error instanceof UsageError) return new HttpError(400, error.code, error.message);
  if (error instanceof WebtaxonError && error.code.startsWith("database-")) {
    return new HttpError(503, error.code, "The database is not working. The server's log says why.");
  }
  const { validation, validationContext = "request", statusCode = 500 } = error as FastifyError;
  if (validation) return InvalidRequest.ofFindings(PART_NAMES.get(validationContext) ?? validationContext, validation);
  if (statusCode < 500) return new HttpError(statusCode, "invalid-request", error.message.slice(0, PROBLEM_LENGTH));
  return new HttpError(500, "internal-error", "The server failed. Its log says why.");
}
