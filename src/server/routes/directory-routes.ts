import type { FastifyRequest } from "fastify";
import type { TopicNode } from "../../directory/browse.js";
import { areHidden } from "../../directory/hidden-sites.js";
import { type Audience, publicAddress } from "../../directory/public-page.js";
import { groupHits } from "../../directory/search/group-hits.js";
import type { SearchHit } from "../../directory/search/search-answer.js";
import {
  SearchAnswer,
  SearchQuery,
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
      const { q, topic = [], narrow, limit, offset } = request.query;
      const audience = audienceOf(request);
      const answer = await directory.search(q, { model, topics: [topic].flat(), narrow, limit, offset, audience });
      const hits = answer.hits.map((hit) => withNames(language, model, request.authorized ? hit : forVisitors(hit)));
      return {
        queryTopics: withNames(language, model, { topics: answer.queryTopics }).topics,
        topics: answer.topics,
        hits,
        groups: groupHits(hits).map((group) => ({ ...group, hits: group.hits.map((hit) => hits.indexOf(hit)) })),
        more: answer.more,
      };
    },
  );
}

function audienceOf({ authorized }: FastifyRequest): Audience {
  return authorized ? "owner" : "visitors";
}

/** Without the owner's ids, which may be paths, and without saying what the owner has corrected. */
function forVisitors({ id: _, corrected: __, ...hit }: SearchHit): SearchHit {
  return { ...hit, url: publicAddress(hit.url), finalUrl: publicAddress(hit.finalUrl) };
}
