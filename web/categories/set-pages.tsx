import type { VNode } from "preact";
import { type CategorySet, categoriesApi, type SetPage } from "../api/categories-api.js";
import type { Query } from "../api/with-query.js";
import { navigate } from "../app/navigation.js";
import { Empty } from "../components/empty.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pageNumberOf, pagingOf } from "../components/pager.js";
import { useLoad } from "../hooks/use-load.js";
import { countOf, formatPercent } from "../text/format.js";
import { CategoryChip } from "./category-chip.js";
import { numberIn, setLink } from "./set-link.js";
import { titleOf } from "./set-text.js";

const SHOWS = new Map([
  ["all", "All pages"],
  ["labelled", "Labelled"],
  ["confused", "Mistaken by the model"],
  ["skipped", "Skipped"],
]);

/** The pages with their labels or answers. Each opens for labelling. */
export function SetPages({ set, query }: { set: CategorySet; query: URLSearchParams }): VNode {
  const page = pageNumberOf(query);
  const show = [...SHOWS.keys()].find((name) => name === query.get("show")) ?? "all";
  const category = set.categories.find(({ id }) => id === numberIn(query.get("category")))?.id;
  const filter = { show, category, answer: numberIn(query.get("answer")) };
  const load = useLoad(
    () => categoriesApi.pages(set.id, { ...filter, ...pagingOf(page) }),
    [filter, page, set.revision],
  );
  const choose = (change: Query): void =>
    navigate(setLink(set, "pages", { show, category, ...change }), { replace: true });
  return (
    <>
      <div class="row page-filters">
        <label class="inline-field">
          Show
          <select value={show} onChange={(event) => choose({ show: event.currentTarget.value })}>
            {[...SHOWS].map(([name, label]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label class="inline-field">
          Category
          <select value={category ?? ""} onChange={(event) => choose({ category: event.currentTarget.value })}>
            <option value="">Any</option>
            {set.categories.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        {!load.loading && load.value && <span class="muted push">{countOf(load.value.total, "page")}</span>}
      </div>
      <Loaded load={load}>
        {({ total, items }) => (
          <>
            {total === 0 && (
              <Empty icon="search" title="No such page">
                Choose another filter, or <a href={setLink(set, "label")}>label some pages</a>.
              </Empty>
            )}
            <ul class="entries" aria-label="Pages">
              {items.map((item) => (
                <PageEntry key={item.page} set={set} page={item} />
              ))}
            </ul>
            <Pager page={page} total={total} linkTo={(page) => setLink(set, "pages", { ...filter, page })} />
          </>
        )}
      </Loaded>
    </>
  );
}

function PageEntry({ set, page }: { set: CategorySet; page: SetPage }): VNode {
  const { label, answers, language } = page;
  const category = label ?? answers[0]?.category;
  return (
    <li>
      <a class="entry-title two-lines" href={setLink(set, "label", { open: page.page })} dir="auto" lang={language}>
        {titleOf(page)}
      </a>
      <p class="summary muted" dir="auto" lang={language}>
        {page.excerpt.slice(0, 400)}
      </p>
      <div class="row fine">
        {category !== undefined && <CategoryChip set={set} id={category} />}
        <span class="muted">
          {label ? "Your label" : answers[0] ? formatPercent(answers[0].score) : "The model is not sure"}
        </span>
      </div>
    </li>
  );
}
