import { expect } from "vitest";
import type { TestServer } from "../support/start-server.js";

export const TOKEN = "a-token-for-the-tests";
export const MARKUP = "<img src=x onerror=alert(1)>";
export const ESCAPED = MARKUP.replace("<", "&lt;");
export const PERSIAN = "FIFA اعلام کرد که تیم ملی فوتبال با دو گل در نیمه دوم پیروز شد و سرمربی از بازیکنان تشکر کرد.";

export async function storePages(server: TestServer, pages: Record<string, string>) {
  const rows = Object.entries(pages).map(([url, html]) => ({ url, html }));
  expect((await server.post("/v1/classify/batch?store=true", { rows })).status).toBe(200);
}
