import type { FastifyRequest } from "fastify";
import { HttpError } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";
import { checkBodySize } from "../read-body.js";
import type { App, Services } from "../services.js";
import { visitorLimit } from "./rate-limit.js";
import { SECURITY_HEADERS } from "./security-headers.js";
import { SiteCheck } from "./site-check.js";
import { carriesToken } from "./token.js";

/** Decides by its headers alone whether a request is taken, so that a refusal comes before the body is read. */
export function admitRequests(app: App, { options, backlog, stopping }: Services): void {
  const { token } = options;
  const site = new SiteCheck(options);
  const countVisit = visitorLimit(app, "requests", SERVER_LIMITS.visitorRequests);
  app.decorateRequest("authorized", false);
  app.decorateRequest("ticket", undefined);

  app.addHook("onRequest", async (request, reply) => {
    reply.headers(SECURITY_HEADERS);
    const { headers, method } = request;
    const { access, body } = request.routeOptions.config;
    const hasToken = token !== undefined && carriesToken(headers.authorization, token);
    // The Host check stops other sites. They cannot have the token, so a request with it needs no such check.
    if (!hasToken) site.checkHost(headers);
    const isVisit = method === "GET" && headers["sec-fetch-mode"] === "navigate";
    site.checkOrigin(headers, isVisit);
    if (stopping.aborted) throw new HttpError(503, "stopping", "The server is stopping.", { "retry-after": "5" });
    request.authorized = hasToken || token === undefined;
    if (!request.authorized && access !== "open") {
      if (access !== "public" || !options.public) throw tokenRefusal(request);
      await countVisit(request);
    }
    const bytes = Number(headers["content-length"] ?? 0);
    checkBodySize(request, bytes);
    if (body === undefined) return;
    request.ticket = backlog.ticket();
    request.ticket.hold({ rows: 1, bytes });
  });

  // Not when the connection closes: the work of a client that has gone still takes memory until it ends.
  app.addHook("onSend", (request, reply, _payload, done) => {
    request.ticket?.release();
    if (stopping.aborted) reply.header("connection", "close");
    done();
  });
}

function tokenRefusal({ headers }: FastifyRequest): HttpError {
  const [code, problem] = headers.authorization
    ? ["wrong-token", "That is not this server's token."]
    : ["token-required", "This needs the server's token."];
  const message = `${problem} Send it as "Authorization: Bearer TOKEN".`;
  return new HttpError(401, code, message, { "www-authenticate": "Bearer" });
}
