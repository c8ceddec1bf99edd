import type { VNode } from "preact";
import { useSession } from "../app/session.js";
import { Tabs } from "../components/tabs.js";
import { useLabels } from "../labels/use-labels.js";
import { type DirectoryPlace, directoryLink } from "./directory-link.js";
import { PageList } from "./page-list.js";
import { SiteList } from "./site-list.js";

/** A category's sites, and for the owner its single pages. */
export function TopicListing({ here }: { here: DirectoryPlace }): VNode {
  const { server, topics } = useSession();
  const labels = useLabels();
  const { topic = "", show } = here;
  const { sites, pages } = topics.get(topic) ?? {};
  const tabs = [
    { label: labels.siteList, count: sites, href: directoryLink({ topic }), isCurrent: !show },
    {
      label: labels.pageList,
      count: pages,
      href: directoryLink({ topic, show: "pages" }),
      isCurrent: show === "pages",
    },
  ];
  return (
    <>
      {server.authorized && <Tabs label="Sites or pages" tabs={tabs} />}
      {show ? <PageList here={here} /> : <SiteList here={here} />}
    </>
  );
}
