import type { Page } from "./page.js";

const ADULT_RATING = /RTA-5042-1996-1400-1577-RTA|\b(?:adults?|mature|restricted|xxx|porn)\b|\b18\s?\+/i;

/** Whether a `rating` meta tag holds the RTA label or calls the page adult. */
export function declaresAdult(page: Page): boolean {
  return ADULT_RATING.test(page.metadata.rating);
}
