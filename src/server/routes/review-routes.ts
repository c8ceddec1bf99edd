import type { Classifier } from "../../core/model/classifier.js";
import { placeInQueue } from "../../directory/review-queue.js";
import { type StoredPage as Stored, storedPage } from "../../directory/stored-page.js";
import { STORED_ANSWER } from "../../pipeline/page-store.js";
import { PAGE_TEXT } from "../../pipeline/page-text.js";
import { openPipeline } from "../../pipeline/pipeline.js";
import { notFound } from "../http-error.js";
import { HiddenSite, HideRequest, HostParams, PageDetail, PagesQuery, StoredPage } from "../schemas/directory.js";
import { IdParams, listingOf, NamesQuery, NoContent, PagingQuery } from "../schemas/parameters.js";
import { QueuePlace, QueueQuery } from "../schemas/review.js";
import type { App, Services } from "../services.js";
import { readerLanguage, withNames } from "../topic-names.js";

const tags = ["review"];

export function reviewRoutes(app: App, { directory, models }: Services): void {
  app.get(
    "/v1/pages",
    {
      schema: {
        tags,
        operationId: "listPages",
        summary: "Stored pages, the newest or the least certain first",
        querystring: PagesQuery,
        response: { 200: listingOf(StoredPage) },
      },
    },
    async (request) => {
      const language = readerLanguage(models.model, request);
      const { total, items } = await directory.pages(request.query);
      return { total, items: items.map((page) => shown(page, language, models.model)) };
    },
  );

  app.get(
    "/v1/pages/:id",
    {
      schema: {
        tags,
        operationId: "getPage",
        summary: "A stored page, with its text and the model's runners-up",
        params: IdParams,
        querystring: NamesQuery,
        response: { 200: PageDetail },
      },
    },
    (request) =>
      models.use(async ({ model, runner }) => {
        const { id } = request.params;
        const names = readerLanguage(model, request);
        const row = await directory.db.selectFrom("pages").selectAll().where("id", "=", id).executeTakeFirst();
        if (!row) throw notFound(`page ${id}`);
        const content = await directory.content(id);
        const pipeline = await openPipeline({ model, ...STORED_ANSWER, names }, { runner });
        const outcome = content && (await pipeline.visit(content, { extract: { text: PAGE_TEXT } }));
        return { ...shown(storedPage(row), names, model), opinion: outcome?.result, page: outcome?.text };
      }),
  );

  app.get(
    "/v1/review",
    {
      schema: {
        tags,
        operationId: "getReviewPlace",
        summary: "A place among the uncorrected pages, which stays put as others come and go",
        querystring: QueueQuery,
        response: { 200: QueuePlace },
      },
    },
    ({ query }) => placeInQueue(directory.db, query),
  );

  app.get(
    "/v1/hidden-sites",
    {
      schema: {
        tags,
        operationId: "listHiddenSites",
        summary: "The sites that are hidden from visitors, newest first",
        querystring: PagingQuery,
        response: { 200: listingOf(HiddenSite) },
      },
    },
    async ({ query: { limit, offset } }) => {
      const all = await directory.hiddenSites();
      return { total: all.length, items: all.slice(offset, offset + limit) };
    },
  );

  app.post(
    "/v1/hidden-sites",
    {
      schema: {
        tags,
        operationId: "hideSite",
        summary: "Hide a site and its subdomains from visitors",
        body: HideRequest,
        response: { 201: HostParams },
      },
    },
    async ({ body }, reply) => reply.code(201).send({ host: (await directory.hide(body.address)).host }),
  );

  app.delete(
    "/v1/hidden-sites/:host",
    {
      schema: {
        tags,
        operationId: "unhideSite",
        summary: "Stop hiding a site",
        params: HostParams,
        response: { 204: NoContent },
      },
    },
    async ({ params }, reply) => {
      const { host, changed } = await directory.hide(params.host, false);
      if (!changed) throw notFound(`hidden site ${host}; a domain above it may be hidden`);
      return reply.code(204).send(null);
    },
  );
}

function shown({ id, result, storedAs, summary, checkedAt }: Stored, language: string, model: Classifier): StoredPage {
  return { id, result: withNames(language, model, result), storedAs, summary, checkedAt };
}
