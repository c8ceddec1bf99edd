import Fastify from "fastify";
import { validatorCompiler, type ZodTypeProvider } from "fastify-type-provider-zod";
import { answerClientError, errorHandler } from "./answer-errors.js";
import { admitRequests } from "./guards/admit-requests.js";
import { allowRateLimits } from "./guards/rate-limit.js";
import { SECURITY_HEADERS } from "./guards/security-headers.js";
import { SERVER_LIMITS } from "./limits.js";
import { readBody } from "./read-body.js";
import { categoryRoutes } from "./routes/category-routes.js";
import { classifyRoutes } from "./routes/classify-routes.js";
import { correctionRoutes } from "./routes/correction-routes.js";
import { directoryRoutes } from "./routes/directory-routes.js";
import { jobRoutes } from "./routes/job-routes.js";
import { lookupRoutes } from "./routes/lookup-routes.js";
import { modelRoutes } from "./routes/model-routes.js";
import { openApi } from "./routes/openapi.js";
import { reviewRoutes } from "./routes/review-routes.js";
import { statusRoutes } from "./routes/status-routes.js";
import { submissionRoutes } from "./routes/submission-routes.js";
import { topicRoutes } from "./routes/topic-routes.js";
import { webApp } from "./routes/web-app.js";
import type { App, Services } from "./services.js";

const ROUTES = [
  openApi,
  classifyRoutes,
  lookupRoutes,
  directoryRoutes,
  topicRoutes,
  reviewRoutes,
  correctionRoutes,
  modelRoutes,
  jobRoutes,
  categoryRoutes,
  submissionRoutes,
  statusRoutes,
  webApp,
];

export async function buildApp(services: Services): Promise<App> {
  const { options, metrics } = services;
  const answerError = errorHandler(options.log);
  const app = Fastify({
    requestTimeout: SERVER_LIMITS.requestMs,
    trustProxy: options.trustedProxies?.length ? [...options.trustedProxies] : false,
    // These three would otherwise answer in Fastify's own shape.
    return503OnClosing: false,
    clientErrorHandler: answerClientError,
    frameworkErrors: (error, request, reply) => answerError(error, request, reply.headers(SECURITY_HEADERS)),
  }).withTypeProvider<ZodTypeProvider>();

  app.setErrorHandler(answerError);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", readBody);
  app.setValidatorCompiler((route) => {
    const validate = validatorCompiler(route as Parameters<typeof validatorCompiler>[0]);
    return (data) => (data instanceof Buffer ? { value: data } : validate(data));
  });
  // The compiler checks answers against their schemas, so that need not be done again for each one.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));

  await allowRateLimits(app);
  admitRequests(app, services);
  app.addHook("onResponse", ({ method, routeOptions }, reply, done) => {
    metrics.countRequest(method, routeOptions.url ?? "none", reply.statusCode, reply.elapsedTime / 1000);
    done();
  });
  for (const addRoutes of ROUTES) await addRoutes(app, services);
  return app;
}
