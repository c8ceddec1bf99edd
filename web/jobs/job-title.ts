import type { Job } from "../api/types.js";
import type { Topics } from "../app/topics.js";

/** A crawl goes by its topics' names in the reader's language. */
export function jobTitle(job: Job, topics: Topics): string {
  const aims = job.kind === "crawl" ? job.request.topics : undefined;
  return aims?.map((id) => topics.nameOf(id)).join(", ") ?? job.name;
}
