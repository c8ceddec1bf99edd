import type { VNode } from "preact";
import type { Place } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { Empty } from "../components/empty.js";
import { pageNumberOf } from "../components/pager.js";
import { ViewHeading } from "../components/view-heading.js";
import { countOf } from "../text/format.js";
import { CategoryIndex } from "./category-index.js";
import { CategoryTree } from "./category-tree.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { PageList } from "./page-list.js";
import { SearchForm } from "./search-form.js";
import { SearchResults } from "./search-results.js";
import { TopicListing } from "./topic-listing.js";

export function DirectoryView({ place: { query } }: { place: Place }): VNode {
  const { server, topics } = useSession();
  const here: DirectoryPlace = {
    topic: query.get("topic") || undefined,
    q: query.get("q")?.trim() || undefined,
    // Visitors see sites, and single pages only as search results.
    host: (server.authorized && query.get("host")) || undefined,
    show: server.authorized && query.get("show") === "pages" ? "pages" : undefined,
    page: pageNumberOf(query),
  };
  const topic = topics.get(here.topic ?? "");
  const { sites, pages } = topic ?? topics;
  const title = here.q ? `Search: ${here.q}` : (here.host ?? (topic ? topics.nameOf(topic.id) : "Directory"));

  function body(): VNode {
    if (here.topic && !topic) {
      return (
        <Empty icon="tree" title="No such category">
          The link may be out of date. See <a href={directoryLink()}>all categories</a>.
        </Empty>
      );
    }
    if (!here.q && !here.host && !topic) return <CategoryIndex />;
    const key = directoryLink(here);
    return (
      <div class="split tree-first">
        <CategoryTree here={here} />
        <div key={key} class="stack">
          {here.q ? <SearchResults here={here} /> : here.host ? <PageList here={here} /> : <TopicListing here={here} />}
        </div>
      </div>
    );
  }

  return (
    <>
      <div class="directory-head">
        <ViewHeading title={title}>
          {!here.host && `${here.q ? "Among " : ""}${countOf(sites, "site")} and ${countOf(pages, "page")}`}
        </ViewHeading>
        <SearchForm q={here.q ?? ""} topic={topic} />
      </div>
      {body()}
    </>
  );
}
