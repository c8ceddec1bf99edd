import type { FastifyReply } from "fastify";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { applyChange } from "../categories/apply-change.js";
import { planDirectorySet, planFileSet } from "../categories/collect-job.js";
import { describePages, listPages, pagesFile, reportOf, taxonomyFile } from "../categories/set-report.js";
import { checkRoomForSet } from "../categories/set-store.js";
import { Turns } from "../categories/turns.js";
import { notFound } from "../http-error.js";
import type { NewJob } from "../jobs/job-store.js";
import { CATEGORY_LIMITS } from "../limits.js";
import {
  CategoryChange,
  CategorySet,
  DirectorySetRequest,
  FileSetQuery,
  SetPage,
  SetPageParams,
  SetPagesQuery,
  SetRenaming,
  SetReport,
  UndoParams,
} from "../schemas/categories.js";
import { IdParams, listingOf, NoContent, PagingQuery } from "../schemas/parameters.js";
import type { App, Services } from "../services.js";

const tags = ["categories"];
const oneSet = { tags, params: IdParams, response: { 200: CategorySet } };

export function categoryRoutes(app: App, services: Services): void {
  setRoutes(app, services);
  teachingRoutes(app, services);
  downloadRoutes(app, services);
}

function setRoutes(app: App, { directory, jobs, runner, sets, teachers }: Services): void {
  const onRequest = (): Promise<void> => checkRoomForSet(sets.db);

  async function accept(reply: FastifyReply, planned: NewJob): Promise<CategorySet> {
    const { id } = await jobs.create(planned);
    runner.wake();
    reply.code(202).header("location", `/v1/category-sets/${id}`);
    return sets.get(id);
  }

  app.post(
    "/v1/category-sets",
    {
      config: { body: "file" },
      schema: {
        tags,
        operationId: "createSetOfFile",
        summary: "Start a set of your own categories on the rows of a file",
        querystring: FileSetQuery,
        response: { 202: CategorySet },
      },
      onRequest,
    },
    async ({ body, query }, reply) => accept(reply, await planFileSet((body as Buffer) ?? Buffer.alloc(0), query)),
  );

  app.post(
    "/v1/category-sets/from-directory",
    {
      schema: {
        tags,
        operationId: "createSetOfDirectory",
        summary: "Start a set of your own categories on copies of the directory's pages",
        body: DirectorySetRequest.nullish(),
        response: { 202: CategorySet },
      },
      onRequest,
    },
    async ({ body }, reply) => accept(reply, await planDirectorySet(directory, body?.topic)),
  );

  app.get(
    "/v1/category-sets",
    {
      schema: {
        tags,
        operationId: "listSets",
        summary: "Category sets, the last changed first",
        querystring: PagingQuery,
        response: { 200: listingOf(CategorySet) },
      },
    },
    ({ query }) => sets.list(query),
  );

  app.get(
    "/v1/category-sets/:id",
    { schema: { ...oneSet, operationId: "getSet", summary: "A set and its categories" } },
    ({ params }) => sets.get(params.id),
  );

  app.patch(
    "/v1/category-sets/:id",
    { schema: { ...oneSet, operationId: "renameSet", summary: "Rename a set, and so its model", body: SetRenaming } },
    ({ params: { id }, body }) => sets.rename(id, body.name).then(() => sets.get(id)),
  );

  app.delete(
    "/v1/category-sets/:id",
    {
      schema: {
        ...oneSet,
        operationId: "deleteSet",
        summary: "Delete a set with its labels and its copies of pages",
        response: { 204: NoContent },
      },
    },
    async ({ params: { id } }, reply) => {
      await sets.get(id);
      await runner.stop(id);
      await jobs.delete(id);
      await sets.delete(id);
      teachers.forget(id);
      return reply.code(204).send(null);
    },
  );
}

function teachingRoutes(app: App, services: Services): void {
  const { sets, teachers } = services;
  // So that changes which are sent at once, and name no revision, do not refuse each other.
  const turns = new LRUCache<number, Turns>({ max: CATEGORY_LIMITS.sets, memoMethod: () => new Turns() });

  app.post(
    "/v1/category-sets/:id/changes",
    {
      schema: {
        ...oneSet,
        operationId: "changeSet",
        summary: "Start, edit, merge, split or delete categories, or label a page",
        body: CategoryChange,
      },
    },
    ({ params: { id }, body }) => turns.memo(id).take(() => applyChange(id, body, services).then(() => sets.get(id))),
  );

  app.delete(
    "/v1/category-sets/:id/changes/:revision",
    { schema: { ...oneSet, operationId: "undoChange", summary: "Undo the newest change", params: UndoParams } },
    ({ params: { id, revision } }) => sets.undo(id, revision).then(() => sets.get(id)),
  );

  app.get(
    "/v1/category-sets/:id/report",
    {
      schema: {
        ...oneSet,
        operationId: "getSetReport",
        summary: "Train, if anything has changed, and give the held-out score, the confusions and the counts",
        response: { 200: SetReport },
      },
    },
    async ({ params }) => reportOf(sets.db, await teachers.fit(params.id)),
  );

  app.get(
    "/v1/category-sets/:id/pages",
    {
      schema: {
        ...oneSet,
        operationId: "listSetPages",
        summary: "A set's pages with the model's answers, or those to label next",
        querystring: SetPagesQuery,
        response: { 200: listingOf(SetPage) },
      },
    },
    async ({ params, query }) => listPages(sets.db, await teachers.fit(params.id), query),
  );

  app.get(
    "/v1/category-sets/:id/pages/:page",
    {
      schema: {
        tags,
        operationId: "getSetPage",
        summary: "One page of a set",
        params: SetPageParams,
        response: { 200: SetPage },
      },
    },
    async ({ params: { id, page } }) => {
      const [found] = await describePages(sets.db, await teachers.fit(id), [page]);
      if (!found) throw notFound(`page ${page} in this set`);
      return found;
    },
  );
}

function downloadRoutes(app: App, { sets, teachers }: Services): void {
  const downloads = [
    {
      path: "model",
      operationId: "getSetModel",
      summary: "Download a set's model, for --model and loadModel",
      extension: "model",
      type: "application/octet-stream",
      make: async (id: number) => {
        const { buffer, byteOffset, length } = await teachers.modelFile(await sets.startedState(id));
        return Buffer.from(buffer, byteOffset, length);
      },
    },
    {
      path: "taxonomy",
      operationId: "getSetTaxonomy",
      summary: "Download a set's categories as a taxonomy file",
      extension: "yaml",
      type: "application/yaml",
      make: async (id: number) => taxonomyFile(sets.db, await teachers.fit(id)),
    },
    {
      path: "labels",
      operationId: "getSetLabels",
      summary: "Download a set's pages with their labels and the model's answers",
      extension: "csv",
      type: "text/csv",
      make: async (id: number) => pagesFile(sets.db, await teachers.fit(id)),
    },
  ];
  for (const { path, extension, type, make, ...about } of downloads) {
    const response = { 200: { description: "The file.", content: { [type]: { schema: z.any() } } } };
    app.get(
      `/v1/category-sets/:id/${path}`,
      { schema: { ...oneSet, ...about, response } },
      async ({ params }, reply) => {
        const file = await make(params.id);
        const disposition = `attachment; filename="categories-${params.id}.${extension}"`;
        return reply.type(type).header("content-disposition", disposition).send(file);
      },
    );
  }
}
