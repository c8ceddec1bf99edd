import { type RawBuilder, type SqlBool, sql } from "kysely";

/** The owner reads everything. Visitors read only the public pages, and sites as judged by those alone. */
export type Audience = "owner" | "visitors";

export const AUDIENCE_TABLES = {
  owner: { pages: "pages", sites: "sites", siteTopics: "site_topics" },
  visitors: { pages: "public_pages", sites: "public_sites", siteTopics: "public_site_topics" },
} as const;

/** The condition that an audience may see the page with some id. */
export function isShown(pageId: RawBuilder<unknown>, audience: Audience): RawBuilder<SqlBool> {
  return audience === "owner" ? sql`true` : sql`exists (select 1 from public_pages where public_pages.id = ${pageId})`;
}
