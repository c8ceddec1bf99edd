import type { FastifyRequest } from "fastify";
import type { TopicNode } from "../../directory/browse.js";
import { groupHits } from "../../directory/search/group-hits.js";
import { parseAddress } from "../../page/address.js";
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
      return { language, ...(await directory.counts()), topics: flat(await directory.topicTree()) };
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
      const { total, items } = await directory.sites(request.query.topic, request.query);
      const sites = items.map(({ host, url, status, topics, basis, title, summary, language, pages }) =>
        shownTo(request, { host, url, status, topics, basis, title, summary, language, pages }),
      );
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
      const answer = await directory.search(q, { model, topics: [topic].flat(), narrow, limit, offset });
      // A page without an address is a file or a text of the owner's, and no part of the public directory.
      const hits = answer.hits
        .filter(({ url }) => request.authorized || parseAddress(url ?? ""))
        .map((hit) => withNames(language, model, shownTo(request, hit)));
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

/** Visitors see neither the owner's ids, which may be paths, nor a password in an address. */
function shownTo<Item extends { url?: string; finalUrl?: string }>({ authorized }: FastifyRequest, item: Item): Item {
  if (authorized) return item;
  return { ...item, id: undefined, url: withoutCredentials(item.url), finalUrl: withoutCredentials(item.finalUrl) };
}

function withoutCredentials(address: string | undefined): string | undefined {
  const url = address?.includes("@") ? parseAddress(address)?.url : undefined;
  return url ? url.origin + url.pathname + url.search : address;
}
