import type { VNode } from "preact";
import { api } from "../api/api.js";
import type { Place } from "../app/navigation.js";
import { NotFound } from "../app/not-found.js";
import { pageNumberOf } from "../components/pager.js";
import { Tabs } from "../components/tabs.js";
import { ViewHeading } from "../components/view-heading.js";
import { useLoad } from "../hooks/use-load.js";
import { CorrectionList } from "./correction-list.js";
import { HiddenList } from "./hidden-list.js";
import { ModelPanel } from "./model-panel.js";
import { OnePage } from "./one-page.js";
import { Queue } from "./queue.js";
import { SubmissionList } from "./submission-list.js";

export function ReviewView({ place }: { place: Place }): VNode {
  const { item, query } = place;
  const counts = useLoad(async () => {
    const [model, submissions] = await Promise.all([api.model(), api.submissions({ limit: 1 })]);
    return { corrections: model.corrections, submissions: submissions.total };
  }, item);
  const page = pageNumberOf(query);
  const onChange = counts.reload;
  const isOnePage = /^\d+$/.test(item);

  const parts = [
    { path: "", label: "Least certain", body: <Queue place={place} onChange={onChange} /> },
    {
      path: "submissions",
      label: "Submissions",
      count: counts.value?.submissions,
      body: <SubmissionList page={page} onChange={onChange} />,
    },
    {
      path: "corrections",
      label: "Corrections",
      count: counts.value?.corrections,
      body: <CorrectionList page={page} onChange={onChange} />,
    },
    { path: "hidden", label: "Hidden", body: <HiddenList page={page} /> },
    { path: "model", label: "Adapt", body: <ModelPanel /> },
  ];
  const current = parts.find(({ path }) => path === item);
  if (!current && !isOnePage) return <NotFound />;

  const tabs = parts.map((part) => ({
    ...part,
    href: part.path ? `/review/${part.path}` : "/review",
    isCurrent: part === current,
  }));
  return (
    <>
      <ViewHeading title="Review" />
      <Tabs label="Parts of the review" tabs={tabs} />
      {current?.body ?? <OnePage key={item} id={Number(item)} onChange={onChange} />}
    </>
  );
}
