import type { FastifyRequest } from "fastify";
import type { TopicNode } from "../../directory/browse.js";
import { areHidden } from "../../directory/hidden-sites.js";
import { type Audience, publicAddress } from "../../directory/public-page.js";
import { groupHits } from "../../directory/search/group-hits.js";
import type { Hit } from "../../directory/search/search-answer.js";
import { HttpError } from "../http-error.js";
import {
  SearchAnswer,
  SearchQuery,
  SimilarAnswer,
  SimilarQuery,
  Site,
  SitesQuery,
  TaxonomyAnswer,
  type TaxonomyTopic,
} from "../schemas/directory.js";
import { listingOf, NamesQuery } from "../schemas/parameters.js";
import type { App, Services } from "../services.js";
import { nameIn, readerLanguage, withNames } from "../topic-names.js";

const tags = ["directory"];
const config = { access: "public" } as const;

/** What `--public` publishes. */
export function directoryRoutes(app: App, { directory, models }: Services): void {
  app.get(
    "/v1/taxonomy",
    {
      config,
      schema: {
        tags,
        operationId: "getTaxonomy",
        summary: "The topics, with their names and counts",
        querystring: NamesQuery,
        response: { 200: TaxonomyAnswer },
      },
    },
    async (request) => {
      const { model } = models;
      const language = readerLanguage(model, request);
      const flat = (nodes: TopicNode[], parent?: string): TaxonomyTopic[] =>
        nodes.flatMap(({ children, ...node }) => {
          const name = nameIn(language, model, node);
          const topic = {
            ...node,
            parent,
            name,
            label: name.split(" > ").at(-1)!,
            iab: model.catalogue.iabOf(node.id),
          };
          return [topic, ...flat(children, node.id)];
        });
      const audience = audienceOf(request);
      return { language, ...(await directory.counts(audience)), topics: flat(await directory.topicTree(audience)) };
    },
  );

  app.get(
    "/v1/sites",
    {
      config,
      schema: {
        tags,
        operationId: "listSites",
        summary: "A topic's sites, the surest first",
        querystring: SitesQuery,
        response: { 200: listingOf(Site) },
      },
    },
    async (request) => {
      const language = readerLanguage(models.model, request);
      const { total, items } = await directory.sites(request.query.topic, request.query, audienceOf(request));
      const hidden = request.authorized ? await areHidden(directory.db, items) : [];
      const sites = items.map(({ host, url, status, topics, basis, title, summary, language, pages }, at) => ({
        ...{ host, url, status, topics, title, summary, language, pages },
        ...(request.authorized && { basis, hidden: hidden[at] }),
      }));
      return { total, items: sites.map((site) => withNames(language, models.model, site)) };
    },
  );

  app.get(
    "/v1/search",
    {
      config,
      schema: {
        tags,
        operationId: "search",
        summary: "Search the stored pages",
        querystring: SearchQuery,
        response: { 200: SearchAnswer },
      },
    },
    async (request) => {
      const { model } = models;
      const language = readerLanguage(model, request);
      const { q, topic = [], ...options } = request.query;
      const scope = { topics: [topic].flat(), audience: audienceOf(request) };
      const answer = await directory.search(q, { language, ...options, ...scope, model });
      const hits = answer.hits.map((hit) => withNames(language, model, asShown(hit, scope.audience)));
      const groups = groupHits({ ...answer, hits });
      return {
        ...answer,
        queryTopics: withNames(language, model, { topics: answer.queryTopics }).topics,
        hits,
        groups: groups.map((group) => ({ ...group, hits: group.hits.map((hit) => hits.indexOf(hit)) })),
      };
    },
  );

  app.get(
    "/v1/similar",
    {
      config,
      schema: {
        tags,
        operationId: "findSimilar",
        summary: "The stored pages that are most like one of them",
        querystring: SimilarQuery,
        response: { 200: SimilarAnswer },
      },
    },
    async (request) => {
      const { model } = models;
      const language = readerLanguage(model, request);
      const { address, topic = [], ...options } = request.query;
      const scope = { topics: [topic].flat(), audience: audienceOf(request) };
      const { page, hits, total } = await directory.similar(address, { ...options, ...scope }).catch((error) => {
        throw error?.code === "unknown-page" ? new HttpError(404, error.code, error.message) : error;
      });
      const shown = <One extends Hit>(hit: One): One => withNames(language, model, asShown(hit, scope.audience));
      return { page: shown(page), hits: hits.map(shown), total };
    },
  );
}

function audienceOf({ authorized }: FastifyRequest): Audience {
  return authorized ? "owner" : "visitors";
}

/** Visitors get neither the owner's ids, which may be paths, nor what the owner has corrected. */
function asShown<One extends Hit>(hit: One, audience: Audience): One {
  if (audience === "owner") return hit;
  const addresses = { url: publicAddress(hit.url), finalUrl: publicAddress(hit.finalUrl) };
  return { ...hit, ...addresses, id: undefined, corrected: undefined };
}
