import { hasCredentials } from "../../core/credentials.js";
import { WebtaxonError } from "../../core/errors.js";
import { hostKey } from "../../core/page/address.js";
import { type CrawlProgress, crawl } from "../../crawl/crawl.js";
import { planCrawl } from "../../crawl/plan-crawl.js";
import { HttpError } from "../http-error.js";
import type { CrawlJob, CrawlRequest } from "../schemas/jobs.js";
import type { Services } from "../services.js";
import type { JobRun } from "./job-run.js";
import type { NewJob, ProgressOf } from "./job-store.js";

const LATEST_PAGES = 10;

type Progress = ProgressOf<CrawlJob>;

/** The name under which a job's frontier is stored. */
export function crawlName(jobId: number): string {
  return `server-job-${jobId}`;
}

/** Refuses a wrong request now, rather than when its turn comes. */
export async function planCrawlJob(request: CrawlRequest, { directory, models }: Services): Promise<NewJob> {
  if ([...request.seeds, ...(request.like ?? [])].some(hasCredentials)) {
    const problem = "An address holds a user name or a password, and a job is stored.";
    throw new HttpError(400, "password-in-address", `${problem} Crawl that site with the webtaxon command.`);
  }
  const { plan } = await planCrawl(directory, models.model, request);
  const aim = request.topics ? plan.topics.join(", ") : `Like ${hostKey(request.like![0]!) ?? "the examples"}`;
  const progress: Progress = { request, done: 0, total: request.maxPages, relevant: 0, harvest: [], latest: [] };
  return { kind: "crawl", name: aim, request, progress };
}

export function runCrawl(
  run: JobRun<CrawlRequest, Progress>,
  { directory, models, pipelines, metrics }: Pick<Services, "directory" | "models" | "pipelines" | "metrics">,
): Promise<void> {
  // A job that is cut short goes back in the queue, and so goes on with the new model.
  return models.useUntilReplaced(
    () => run.stop(),
    async ({ model, runner }) => {
      const progress = run.progress();
      run.progress = (): Progress => progress;
      const update = ({ pages: done, relevant, harvest }: CrawlProgress): void => {
        Object.assign(progress, { done, relevant, harvest });
      };
      const report = await crawl({
        ...run.request,
        name: crawlName(run.id),
        directory,
        model,
        runner,
        fetch: run.watching(pipelines.fetch),
        signal: run.signal,
        onStart: update,
        onPage({ url, result, relevant }, totals): void {
          metrics.countPage(result.status);
          progress.latest = [{ url, title: result.title, relevant }, ...progress.latest].slice(0, LATEST_PAGES);
          update(totals);
        },
      });
      update(report);
      if (report.stopped === "interrupted") throw run.signal.reason;
      if (report.stopped === "seeds-failed") {
        const remedy = "Classify one to see why; a private address needs --allow-private.";
        throw new WebtaxonError("seeds-failed", report.reason, { remedy });
      }
      progress.reason = report.reason;
    },
  );
}
