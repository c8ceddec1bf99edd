import { LINK_LIMITS } from "../../features/links/limits.js";
import { linkKey, type OutgoingLink } from "../../features/links/outgoing-links.js";
import type { Neighbour, Relation, SiteTopic, Surroundings } from "../../features/links/surroundings.js";
import { siteOf } from "../../page/address.js";
import type { PageCard } from "./page-card.js";

interface Node {
  readonly card: PageCard;
  readonly children: Edge[];
  readonly parents: Edge[];
}

interface Edge {
  readonly from: Node;
  readonly to: Node;
  readonly link: OutgoingLink;
  /** In `from.children`. */
  readonly place: number;
}

/** The links among some pages. Finding a page's neighbours takes bounded time, even beside a hub. */
export class LinkGraph {
  private readonly nodes = new Map<string | undefined, Node>();
  /** For each site, its pages by topic. */
  private readonly sites = new Map<string | undefined, Map<string, number>>();

  /** Each card comes with any other address that leads to it. Of two pages with one address, the first stands for both. */
  constructor(pages: Iterable<readonly [card: PageCard, alias?: string]>) {
    for (const [card, alias = card.url] of pages) {
      const node = this.nodes.get(linkKey(card.url)) ?? { card, children: [], parents: [] };
      for (const key of [linkKey(card.url), linkKey(alias)]) if (key && !this.nodes.has(key)) this.nodes.set(key, node);
    }
    for (const node of new Set(this.nodes.values())) {
      this.countTopic(node.card);
      for (const edge of this.edgesFrom(node)) {
        node.children.push(edge);
        if (edge.to.parents.length < LINK_LIMITS.neighbours) edge.to.parents.push(edge);
      }
    }
  }

  has(url: string): boolean {
    return this.nodes.has(linkKey(url));
  }

  /** The page need not be in the graph, or have an address: its links still give it children. */
  surroundingsOf(card: PageCard): Required<Surroundings> {
    return { neighbours: this.neighboursOf(card), siteTopics: this.siteTopicsOf(card) };
  }

  private countTopic({ url, topic }: PageCard): void {
    if (topic === undefined) return;
    const site = siteOf(url);
    const counts = this.sites.get(site) ?? new Map<string, number>();
    this.sites.set(site, counts.set(topic, (counts.get(topic) ?? 0) + 1));
  }

  private siteTopicsOf({ url }: PageCard): SiteTopic[] {
    const own = this.nodes.get(linkKey(url))?.card.topic;
    const counts = [...(this.sites.get(siteOf(url)) ?? [])];
    return counts
      .map(([topic, all]) => ({ topic, pages: all - Number(topic === own) }))
      .filter(({ pages }) => pages > 0);
  }

  private neighboursOf(card: PageCard): Neighbour[] {
    const self = this.nodes.get(linkKey(card.url)) ?? { card, children: [], parents: [] };
    const { parents } = self;
    const children = self.card === card && self.children.length > 0 ? self.children : this.edgesFrom(self, card);
    const some = (relation: Relation, lists: Node[][]): Neighbour[] =>
      takeInTurn(lists, self).map((node) => neighbourOf(node, relation));
    const near = children.slice(0, LINK_LIMITS.neighbours);
    return [
      ...parents.map(({ from, link }) => ({
        ...neighbourOf(from, "parent"),
        anchor: link.anchor,
        nearby: link.nearby,
      })),
      ...children.map(({ to, link }) => ({ ...neighbourOf(to, "child"), url: link.url })),
      ...some("sibling", parents.map(linkedBeside)),
      ...some(
        "spouse",
        near.map(({ to }) => parentsOf(to)),
      ),
      ...some(
        "grandparent",
        parents.map(({ from }) => parentsOf(from)),
      ),
      ...some(
        "grandchild",
        near.map(({ to }) => childrenOf(to)),
      ),
    ];
  }

  /** One edge to each page; a link with words takes the place of a picture's. */
  private edgesFrom(from: Node, card: PageCard = from.card): Edge[] {
    const links = new Map<Node, OutgoingLink>();
    for (const link of card.links) {
      const to = this.nodes.get(link.key);
      if (to && to !== from && !links.get(to)?.anchor) links.set(to, link);
    }
    return Array.from(links, ([to, link], place) => ({ from, to, link, place }));
  }
}

function neighbourOf({ card: { url, topic, title, headings } }: Node, relation: Relation): Neighbour {
  return { relation, url, topic, title, headings };
}

function parentsOf({ parents }: Node): Node[] {
  return parents.map(({ from }) => from);
}

function childrenOf({ children }: Node): Node[] {
  return children.slice(0, LINK_LIMITS.neighbours).map(({ to }) => to);
}

/** Nearest first, since links that stand together tend to be of one kind. */
function linkedBeside({ from, place }: Edge): Node[] {
  const nodes: Node[] = [];
  for (let distance = 1; distance <= LINK_LIMITS.neighbours; distance++) {
    for (const edge of [from.children[place - distance], from.children[place + distance]])
      if (edge) nodes.push(edge.to);
  }
  return nodes;
}

/** The first of each list, then the second of each, so that no one hub supplies them all. */
function takeInTurn(lists: readonly Node[][], except: Node): Node[] {
  const taken = new Set<Node>();
  for (let at = 0; lists.some((list) => at < list.length); at++) {
    for (const list of lists) {
      if (list[at] && list[at] !== except) taken.add(list[at]!);
      if (taken.size === LINK_LIMITS.neighbours) return [...taken];
    }
  }
  return [...taken];
}
