import swagger from "@fastify/swagger";
import { jsonSchemaTransform, jsonSchemaTransformObject } from "fastify-type-provider-zod";
import { PAGE_TYPES } from "../read-body.js";
import { ErrorAnswer } from "../schemas/result.js";
import type { App, Services } from "../services.js";

const BYTES = { schema: { type: "string", format: "binary" } };

/** Makes the OpenAPI document of the routes that are added after it, from the schemas that validate their requests. */
export async function openApi(app: App, { version }: Services): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "webtaxon", version, description: "Says what a web page is about." },
      components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
      security: [{ token: [] }],
    },
    transform(document) {
      const { access, body } = document.route.config ?? {};
      const response = { ...(document.schema?.response as object), default: ErrorAnswer };
      const { schema, url } = jsonSchemaTransform({ ...document, schema: { ...document.schema, response } });
      if (access) schema.security = access === "open" ? [] : [{}, { token: [] }];
      if (body === "file") schema.body = { content: { "application/octet-stream": BYTES } };
      if (body === "page") {
        const pages = Object.fromEntries(PAGE_TYPES.map((type) => [type, BYTES]));
        schema.body = { content: { "application/json": { schema: schema.body }, ...pages } };
      }
      return { schema, url };
    },
    transformObject: (document) => forClients(jsonSchemaTransformObject(document)),
  });
  app.get("/v1/openapi.json", { schema: { hide: true } }, async () => app.swagger());
}

/** Drops the schemas that nothing refers to, and lets objects have more fields, as later releases may add some. */
function forClients(document: object): object {
  const { components, ...rest } = JSON.parse(
    JSON.stringify(document, (key, value) => (key === "additionalProperties" && value === false ? undefined : value)),
  );
  const used = new Map<string, object>();
  const toRead: object[] = [rest];
  for (const part of toRead) {
    for (const [, name = ""] of JSON.stringify(part).matchAll(/"#\/components\/schemas\/(\w+)"/g)) {
      if (!used.has(name)) toRead.push(components.schemas[name]);
      used.set(name, components.schemas[name]);
    }
  }
  return { ...rest, components: { ...components, schemas: Object.fromEntries(used) } };
}
