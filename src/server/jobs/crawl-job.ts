import { hasCredentials } from "../../core/credentials.js";
import { WebtaxonError } from "../../core/errors.js";
import { hostKey } from "../../core/page/address.js";
import { type CrawlProgress, crawl } from "../../crawl/crawl.js";
import { type UnreadPage, unreadPage } from "../../crawl/find-aim.js";
import { isUnread } from "../../crawl/outcome.js";
import { planCrawl } from "../../crawl/plan-crawl.js";
import { retryFailures } from "../../crawl/stored-crawl.js";
import { harvestOf } from "../../crawl/totals.js";
import { HttpError } from "../http-error.js";
import { SERVER_LIMITS } from "../limits.js";
import type { CrawlJob, CrawlRequest, ExtendRequest, Job } from "../schemas/jobs.js";
import type { Services } from "../services.js";
import type { JobRun } from "./job-run.js";
import { checkRoom, type NewJob, OPEN_STATES, type ProgressOf } from "./job-store.js";
import { refuseInParameters } from "./parameter-names.js";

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
  const { plan } = await planCrawl(directory, models.model, request).catch(refuseInParameters);
  const aim = request.topics ? plan.topics.join(", ") : `Like ${hostKey(request.like![0]!) ?? "the examples"}`;
  const progress: Progress = { request, done: 0, total: request.maxPages, relevant: 0, harvest: [], latest: [] };
  return { kind: "crawl", name: aim, request, progress };
}

export async function extendCrawlJob(id: number, more: ExtendRequest, services: Services): Promise<Job> {
  const progress = await endedCrawl(id, services);
  const { maxPages } = more;
  const seeds = [...new Set([...progress.request.seeds, ...(more.seeds ?? [])])];
  if (maxPages <= progress.done) {
    throw new HttpError(400, "limit-reached", `The crawl has fetched ${progress.done} pages. Give a higher limit.`);
  }
  if (seeds.length > SERVER_LIMITS.crawlSeeds) {
    throw new HttpError(400, "bad-seed", `A crawl has at most ${SERVER_LIMITS.crawlSeeds} seeds. Start another.`);
  }
  const request = { ...progress.request, maxPages, seeds };
  await planCrawlJob(request, services);
  return goOn(id, { ...progress, request, total: maxPages }, services);
}

export async function retryCrawlJob(id: number, services: Services): Promise<Job> {
  const progress = await endedCrawl(id, services);
  await checkRoom(services.jobs.db);
  const totals = await retryFailures(services.directory, crawlName(id));
  return goOn(id, { ...progress, ...(totals && { done: totals.pages, harvest: harvestOf(totals) }) }, services);
}

async function endedCrawl(id: number, { jobs }: Services): Promise<Progress> {
  const { state, progress } = await jobs.row(id, ["crawl"]);
  if (!OPEN_STATES.includes(state)) return JSON.parse(progress);
  throw new HttpError(409, "still-running", "The crawl has not ended. Stop it first, or wait.");
}

async function goOn(id: number, { reason: _, ...progress }: Progress, { jobs, runner }: Services): Promise<Job> {
  const job = await jobs.reopen(id, { request: progress.request, progress });
  runner.wake();
  return job;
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
      // Examples are read again for as long as none could be.
      const unreadExamples = progress.unread?.filter(({ role }) => role === "example") ?? [];
      if (unreadExamples.length === new Set(run.request.like).size && run.request.like) progress.unread = [];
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
        onUnreadExample: (example) => noteUnread(progress, "example", example.url, example),
        onPage({ url, result, relevant, outcome, depth }, totals): void {
          metrics.countPage(result.status);
          const earlier = progress.latest.filter((page) => page.url !== url);
          progress.latest = [{ url, title: result.title, relevant, outcome }, ...earlier].slice(0, LATEST_PAGES);
          if (depth === 0) noteUnread(progress, "seed", url, isUnread(outcome) ? unreadPage(url, result) : undefined);
          update(totals);
        },
      });
      update(report);
      if (report.stopped === "interrupted") throw run.signal.reason;
      if (report.stopped === "seeds-failed") {
        const first = progress.unread?.find(({ role }) => role === "seed");
        const problem = first ? `${report.reason} ${first.url}: ${first.reason}` : report.reason;
        throw new WebtaxonError("seeds-failed", problem, { remedy: "Resume to try again, or give other seeds." });
      }
      progress.reason = report.reason;
    },
  );
}

/** Keeps the latest word on a seed or an example: why it could not be read, or nothing if it could. */
function noteUnread(progress: Progress, role: "seed" | "example", url: string, page: UnreadPage | undefined): void {
  const others = progress.unread?.filter((other) => other.role !== role || other.url !== url) ?? [];
  progress.unread = page ? [...others, { role, ...page }] : others;
}
