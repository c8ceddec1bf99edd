import type { VNode } from "preact";
import type { Place } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { Empty } from "../components/empty.js";
import { pageNumberOf } from "../components/pager.js";
import { ViewHeading } from "../components/view-heading.js";
import { useLabels } from "../labels/use-labels.js";
import { CategoryIndex } from "./category-index.js";
import { CategoryTree } from "./category-tree.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { PageList } from "./page-list.js";
import { SearchForm } from "./search-form.js";
import { SearchResults } from "./search-results.js";
import { SimilarPages } from "./similar-pages.js";
import { TopicListing } from "./topic-listing.js";

export function DirectoryView({ place: { query } }: { place: Place }): VNode {
  const { server, topics } = useSession();
  const labels = useLabels();
  const here: DirectoryPlace = {
    topic: query.get("topic") || undefined,
    q: query.get("q")?.trim() || undefined,
    like: query.get("like") || undefined,
    sites: query.get("sites") === "other" ? "other" : undefined,
    // Visitors see sites, and single pages only as search results.
    host: (server.authorized && query.get("host")) || undefined,
    show: server.authorized && query.get("show") === "pages" ? "pages" : undefined,
    page: pageNumberOf(query),
  };
  const topic = topics.get(here.topic ?? "");
  const { sites, pages } = topic ?? topics;

  /** The title and the list, where the place is neither a category nor the front page. */
  function listing(): [title: string, list: VNode] | undefined {
    if (here.q) return [labels.searchFor(here.q), <SearchResults key="search" here={here} />];
    if (here.like) return [labels.moreLikeThis, <SimilarPages key="like" here={here} />];
    return here.host ? [here.host, <PageList key="host" here={here} />] : undefined;
  }
  const [title = topic ? topics.nameOf(topic.id) : labels.directory, list] = listing() ?? [];

  function body(): VNode {
    if (here.topic && !topic) {
      return (
        <Empty icon="tree" title={labels.noSuchCategory}>
          {labels.badLink} <a href={directoryLink()}>{labels.allCategories}</a>
        </Empty>
      );
    }
    if (!list && !topic) return <CategoryIndex />;
    return (
      <div class="split tree-first">
        <CategoryTree here={here} />
        <div key={directoryLink({ ...here, sites: undefined })} class="stack">
          {list ?? <TopicListing here={here} />}
        </div>
      </div>
    );
  }

  return (
    <>
      <div class="view-head">
        <ViewHeading title={title}>{!list && labels.both(labels.sites(sites), labels.pages(pages))}</ViewHeading>
        <SearchForm q={here.q ?? ""} topic={topic} />
      </div>
      {body()}
    </>
  );
}
