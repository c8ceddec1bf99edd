import { existsSync } from "node:fs";
import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import { packageFile } from "../../package-file.js";
import { HttpError } from "../http-error.js";
import type { App, Services } from "../services.js";

const ONE_YEAR = "public, max-age=31536000, immutable";

/** The browser app's files, which hold no data and so need no token, and its page at each of its own addresses. */
export async function webApp(app: App, { options }: Services): Promise<void> {
  const root = options.webFolder ?? packageFile("dist/web");
  await app.register(fastifyStatic, { root, serve: false, cacheControl: false });

  app.get("/*", { config: { access: "open" }, schema: { hide: true } }, (request, reply) => {
    const path = request.url.split("?", 1)[0]!;
    if (/^\/v1(?:\/|$)/.test(path)) throw noRoute(app, request.method, path);
    // Only plain names, at the top or among the assets, ever reach the disk.
    const isFile = /^(?:\/assets)?\/\w[\w.-]*\.\w+$/.test(path) && existsSync(join(root, path));
    const isAsset = path.startsWith("/assets/");
    // An asset's name changes with its content.
    if (isFile) return reply.header("cache-control", isAsset ? ONE_YEAR : "no-cache").sendFile(path);
    if (isAsset || (path !== "/" && !request.headers.accept?.includes("text/html")))
      throw noRoute(app, request.method, path);
    if (existsSync(join(root, "index.html"))) return reply.header("cache-control", "no-cache").sendFile("index.html");
    throw new HttpError(404, "not-found", "The browser app has not been built. Run: npm run build");
  });

  app.setNotFoundHandler(({ method, url }) => {
    throw noRoute(app, method, url.split("?", 1)[0]!);
  });
}

function noRoute(app: App, method: string, path: string): HttpError {
  const hint = app.hasRoute({ method: "POST", url: path }) ? ", but there is a POST" : "";
  return new HttpError(
    404,
    "not-found",
    `There is no ${method} ${path.slice(0, 200)}${hint}. /v1/openapi.json lists the routes.`,
  );
}
