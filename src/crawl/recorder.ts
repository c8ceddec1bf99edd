import { hostKey, parseAddress } from "../core/page/address.js";
import { isSitesOwn, type Result } from "../core/result.js";
import { judgeRelevance } from "./aim.js";
import { cleanUrl } from "./clean-url.js";
import { notePage } from "./crawl-pages.js";
import { Distiller } from "./distiller.js";
import type { CrawledPage, Findings, PageFindings } from "./findings.js";
import { type Entry, Frontier } from "./frontier.js";
import { Leads, pageLead, seedLead, sourceOf } from "./leads.js";
import { outcomeOf, wasCounted } from "./outcome.js";
import { reopenPages } from "./retry-failures.js";
import { Scope } from "./scope.js";
import { isEditorial } from "./score-links.js";
import type { StoredCrawl } from "./stored-crawl.js";
import type { CrawlSql } from "./tables.js";
import { countPage } from "./totals.js";
import { type Novelty, TrapWatch } from "./trap-watch.js";

export interface Visited<F = Findings> {
  entry: Entry;
  findings: F;
}

/** Stores a page, or only shapes its result where `keep` is false. */
export type Finish = (page: Pick<PageFindings, "result" | "record" | "provenance">, keep: boolean) => Promise<Result>;

type Judged = Visited<PageFindings> & { page: CrawledPage; novelty: Novelty; finalUrl: URL };

/** What an off-topic page hands on of the relevance before it, which lets a crawl tunnel through a few. */
const INHERITANCE = 0.4;
/** A copy or a page in another language may still be the only way to others. */
const LINK_WORTH = { duplicate: 0.1, language: 0.3, scope: 1, noindex: 1 };

/** Takes in what visits have found: keeps the pages, and moves the frontier. One call at a time. */
export class Recorder {
  private readonly leads: Leads;

  private constructor(
    private readonly crawl: StoredCrawl,
    private readonly finish: Finish,
    private readonly scope: Scope,
    private readonly traps: TrapWatch,
  ) {
    this.leads = new Leads(crawl.plan, scope, traps);
  }

  static async open(crawl: StoredCrawl, seeds: readonly string[], finish: Finish): Promise<Recorder> {
    await crawl.write(async (db) => {
      await new Frontier(db, crawl.id).add(seeds.map(seedLead));
      await reopenPages(db, crawl.id, crawl.totals, "seeds");
    });
    const scope = new Scope(crawl.plan.scope);
    for (const { url } of await new Frontier(crawl.db, crawl.id).seeds()) scope.addSeed(parseAddress(url)!.url);
    return new Recorder(crawl, finish, scope, await TrapWatch.open(crawl));
  }

  /** Pages are stored first: a run that dies in between fetches them again, and loses nothing. */
  async record(visits: readonly Visited[]): Promise<CrawledPage[]> {
    const { crawl, traps } = this;
    const ofPages = visits.filter((visit): visit is Visited<PageFindings> => "result" in visit.findings);
    const novelties = await traps.compare(ofPages.flatMap(({ findings }) => findings.survey ?? []));
    const judged = await Promise.all(
      ofPages.map((visit) =>
        this.judge(visit, (visit.findings.survey && novelties.get(visit.findings.survey)) ?? "new"),
      ),
    );
    await crawl.write(async (db) => {
      const frontier = new Frontier(db, crawl.id);
      const distiller = new Distiller(db, crawl.id);
      for (const { entry, findings } of visits) {
        if ("result" in findings) continue;
        crawl.totals.sitemaps++;
        await frontier.settle(entry.id, "done");
        await frontier.add(this.leads.ofSitemap(entry, findings));
      }
      for (const visit of judged) {
        await this.settle(db, frontier, visit);
        await distiller.addOutcome(visit.entry.id, visit.page.relevant);
        await this.follow(frontier, distiller, visit);
      }
      await distiller.boost();
      await traps.savePrints(db);
    });
    return judged.map(({ page }) => page);
  }

  private async judge({ entry, findings }: Visited<PageFindings>, novelty: Novelty): Promise<Judged> {
    const { survey, record, provenance } = findings;
    const asked = parseAddress(entry.url)!.url;
    const finalUrl = cleanUrl(parseAddress(findings.result.finalUrl ?? "")?.url ?? asked);
    if (entry.depth === 0 && survey) this.scope.addSeed(finalUrl);
    const skipped = survey && this.whySkipped(findings, finalUrl, novelty);
    // A link through a shortener or a counter says nothing of that host.
    const url = entry.depth > 0 && survey && hostKey(finalUrl) !== hostKey(asked) ? finalUrl.href : entry.url;
    // A dead link is worth recording only over a page that the directory has.
    const keep = survey ? !skipped : (await this.crawl.directory.page(url)) !== undefined;
    const result = await this.finish({ result: { ...findings.result, url }, record, provenance }, keep);
    const { relevant, relevance } = judgeRelevance(result, survey?.relevance ?? 0, this.crawl.aim);
    const page = { url, result, relevant: relevant && Boolean(survey) && !skipped, relevance, depth: entry.depth };
    const outcome = outcomeOf({ ...page, skipped });
    return { entry, findings, novelty, finalUrl, page: { ...page, outcome, ...(skipped && { skipped }) } };
  }

  private whySkipped({ result, noindex }: PageFindings, finalUrl: URL, novelty: Novelty): CrawledPage["skipped"] {
    const { languages } = this.crawl.plan;
    if (!this.scope.includes(finalUrl)) return "scope";
    if (novelty === "copy") return "duplicate";
    if (result.language && languages.length > 0 && !languages.includes(result.language)) return "language";
    return noindex ? "noindex" : undefined;
  }

  private async settle(db: CrawlSql, frontier: Frontier, visit: Judged): Promise<void> {
    const { entry, findings, page, novelty, finalUrl } = visit;
    const { totals } = this.crawl;
    const wasRead = findings.survey !== undefined;
    await frontier.settle(entry.id, wasRead ? "done" : "failed", page.relevant);
    await notePage(db, this.crawl.id, entry.id, page);
    if (!wasCounted(page)) return;
    countPage(totals, page.relevant);
    if (!wasRead) totals.failed++;
    if (page.skipped === "duplicate") totals.duplicates++;
    await this.traps.count(db, entry, novelty);
    if (!wasRead || finalUrl.href === entry.url) return;
    // Where a redirect led need not be fetched again.
    const lead = { ...pageLead(finalUrl), source: sourceOf(findings), depth: entry.depth, score: 0, inherited: 0 };
    const alias = (await frontier.add([lead])).get(lead.key)!;
    if (alias.state === "waiting") await frontier.settle(alias.id, "done", page.relevant);
  }

  private async follow(frontier: Frontier, distiller: Distiller, visit: Judged): Promise<void> {
    const { entry, findings, page, finalUrl } = visit;
    const { survey, isPrivate, nofollow } = findings;
    // The links of a parked page or a bot wall lead to more of the same.
    if (!survey || page.skipped === "scope" || !isSitesOwn(findings.result)) return;
    const relevance = Math.max(page.relevance, INHERITANCE * entry.inherited);
    const origin = { depth: entry.depth, isPrivate, relevance, worth: page.skipped ? LINK_WORTH[page.skipped] : 1 };
    const links = nofollow ? [] : survey.links;
    const site = entry.depth === 0 || page.relevant ? this.leads.ofSite(finalUrl, origin) : [];
    const rows = await frontier.add([...this.leads.ofLinks(links, origin), ...site]);
    if (page.skipped === "duplicate") return;
    const targets = links.filter(isEditorial).flatMap(({ key }) => rows.get(key) ?? []);
    await distiller.addLinks(entry, targets);
  }
}
