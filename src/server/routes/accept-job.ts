import type { FastifyReply } from "fastify";
import type { NewJob } from "../jobs/job-store.js";
import type { Job } from "../schemas/jobs.js";
import type { Services } from "../services.js";

/** Queues a job, and makes the reply a 202 that points to it. */
export async function acceptJob<Kind extends Job>(
  { jobs, runner }: Services,
  reply: FastifyReply,
  planned: NewJob,
): Promise<Kind> {
  const job = await jobs.create(planned);
  runner.wake();
  reply.code(202).header("location", `/v1/jobs/${job.id}`);
  return job as Kind;
}
