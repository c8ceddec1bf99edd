import type { Job } from "../api/types.js";

export function isLive(job: Job | undefined): boolean {
  return job?.state === "queued" || job?.state === "running";
}
