import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { CategoryChange, CategorySet, OwnCategory, SetPage } from "../api/categories-api.js";
import { tintAt } from "../app/topics.js";
import { Meter } from "../components/meter.js";
import { OutsideLink } from "../components/outside-link.js";
import { TopicName } from "../components/topic-name.js";
import { TopicPicker } from "../components/topic-picker.js";
import { useKeys } from "../hooks/use-keys.js";
import { useSeen } from "../hooks/use-seen.js";
import { LabelsContext, useLabels } from "../labels/use-labels.js";
import { formatPercent } from "../text/format.js";
import { directionOfText } from "../text/languages.js";
import { CategoryChip } from "./category-chip.js";

const DIGIT_KEYS = 9;
const PICKER_LABELS = {
  findTopic: "Type to find a category",
  topics: "Categories",
  noSuchTopic: "No category has that name.",
};

interface Props {
  set: CategorySet;
  page: SetPage;
  onDecide(change: CategoryChange): void;
}

/** One page's text beside the categories. Nothing acts until the page has stood long enough to be seen. */
export function LabelDesk({ set, page, onDecide }: Props): VNode {
  const isSeen = useSeen(page.page);
  const labels = useLabels();
  const isDecided = useRef(false);
  const finder = useRef<HTMLInputElement>(null);
  const choices = choicesFor(page, set.categories);
  const hasMore = choices.length < set.categories.length;

  // The last page may have been read far down.
  const desk = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (desk.current!.getBoundingClientRect().top < 0) desk.current!.scrollIntoView();
  }, []);

  function decide(change: CategoryChange): void {
    if (!isSeen || isDecided.current) return;
    isDecided.current = true;
    onDecide(change);
  }
  const label = (category: number | null): void => decide({ action: "label", page: page.page, category });
  const skip = (): void => decide({ action: "skip", page: page.page });
  const find = (): void => finder.current?.focus();
  function labelByName(name: string): void {
    const category = set.categories.find((one) => one.name === name);
    if (category) label(category.id);
  }

  const digits = choices.map(({ id }, at) => [at + 1, () => label(id)]);
  useKeys({ ...Object.fromEntries(digits), j: isSeen ? skip : undefined, ...(hasMore && { t: find, "/": find }) });

  return (
    <div ref={desk} class="split label-desk" aria-busy={!isSeen}>
      <PageText page={page} />
      <section class="card stack side" aria-label="Its category">
        <h2 class="eyebrow">Which category is it?</h2>
        <ol class="choices" aria-label="Categories to choose from">
          {choices.map(({ id, name }, at) => {
            const score = page.isCheck ? undefined : page.answers.find(({ category }) => category === id)?.score;
            return (
              <li key={id} class="tinted" style={tintAt(id)}>
                <button type="button" onClick={() => label(id)}>
                  <kbd>{at + 1}</kbd>
                  <span class="grow dotted">
                    <TopicName id={name} />
                  </span>
                  {score !== undefined && <span class="figure">{formatPercent(score)}</span>}
                  {score !== undefined && <Meter share={score} />}
                </button>
              </li>
            );
          })}
        </ol>
        {hasMore && (
          <LabelsContext.Provider value={{ ...labels, ...PICKER_LABELS }}>
            <TopicPicker
              label={
                <>
                  Another category <kbd>T</kbd>
                </>
              }
              inputRef={finder}
              isLocked={!isSeen}
              onPick={labelByName}
            />
          </LabelsContext.Provider>
        )}
        <div class="row">
          <button type="button" class="button small" onClick={skip}>
            Skip <kbd>J</kbd>
          </button>
          {page.label !== undefined && (
            <>
              <span class="muted fine push">Labelled</span>
              <CategoryChip set={set} id={page.label} />
              <button type="button" class="button small quiet" onClick={() => label(null)}>
                Clear
              </button>
            </>
          )}
        </div>
        {page.isCheck && (
          <p class="muted fine">Drawn at random to measure the model, whose guess is hidden so as not to sway you.</p>
        )}
      </section>
    </div>
  );
}

/** Few categories keep their digits from page to page. Of many, the likeliest get one. */
function choicesFor({ answers, isCheck }: SetPage, categories: readonly OwnCategory[]): readonly OwnCategory[] {
  if (categories.length <= DIGIT_KEYS) return categories;
  const likeliest = answers.flatMap(({ category }) => categories.find(({ id }) => id === category) ?? []);
  if (likeliest.length === 0) return categories.slice(0, DIGIT_KEYS);
  return isCheck ? categories.filter((category) => likeliest.includes(category)) : likeliest;
}

function PageText({ page: { url, rowId, title, excerpt, language } }: { page: SetPage }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, which the keyboard must be able to do
    <section class="card sheet" aria-label="The page's text" tabIndex={0}>
      {(url ?? rowId) !== undefined && (
        <div class="sheet-bar row">
          <span class="address">{url ? <OutsideLink address={url} /> : <bdi>{rowId}</bdi>}</span>
        </div>
      )}
      <div class="sheet-text" lang={language}>
        {title && <h2 dir={directionOfText(title, language)}>{title}</h2>}
        {excerpt.split("\n").map((block, at) => (
          <p key={at} dir={directionOfText(block, language)}>
            {block}
          </p>
        ))}
      </div>
    </section>
  );
}
