import { type RawBuilder, type SqlBool, sql } from "kysely";
import { type Audience, isShown } from "./public-page.js";

/** Which pages a search may find. */
export interface PageScope {
  audience: Audience;
  /** Only pages under one of these ids; any page where there is none. */
  topics: readonly string[];
}

/** The condition that the page with some id lies in a scope. */
export function isInScope(pageId: RawBuilder<unknown>, { audience, topics }: PageScope): RawBuilder<SqlBool> {
  if (topics.length === 0) return isShown(pageId, audience);
  return sql`exists (select 1 from page_topics kept
    where kept.page_id = ${pageId} and kept.topic in (${sql.join(topics)})) and ${isShown(pageId, audience)}`;
}
