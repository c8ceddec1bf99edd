import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CategoryChange, CategorySet, OwnCategory, SetReport } from "../api/categories-api.js";
import { tintAt } from "../app/topics.js";
import { Icon } from "../components/icon.js";
import { TopicName } from "../components/topic-name.js";
import { countOf, formatNumber } from "../text/format.js";
import { MergeForm, SplitForm, WordingForm } from "./category-forms.js";
import { setLink } from "./set-link.js";
import { titleOf } from "./set-text.js";
import type { SetEditor } from "./use-set-editor.js";

const FORMS = { Edit: WordingForm, Merge: MergeForm, Split: SplitForm };
const SHOWN_UNKNOWN_WORDS = 20;

interface Props {
  editor: SetEditor;
  report: SetReport | undefined;
  watch(work: Promise<void>): void;
}

export function CategoryCards({ editor: { set, change }, report, watch }: Props): VNode {
  const [isAdding, setAdding] = useState(false);
  const list = useRef<HTMLUListElement>(null);
  const addButton = useRef<HTMLButtonElement>(null);
  // Ids of an earlier report may since have gone to other categories.
  const current = report?.revision === set.revision ? report : undefined;
  const unknownWords = current?.unknownWords.slice(0, SHOWN_UNKNOWN_WORDS) ?? [];

  /** The control that had the focus may go with its card. */
  async function changeCard(how: CategoryChange): Promise<void> {
    await change(how);
    if (how.action !== "edit") list.current?.focus({ preventScroll: true });
  }

  function stopAdding(): void {
    setAdding(false);
    addButton.current?.focus();
  }

  return (
    <>
      <div class="row">
        <a class="button primary" href={setLink(set, "label")}>
          Label pages
        </a>
        <button
          ref={addButton}
          type="button"
          class="button"
          aria-expanded={isAdding}
          onClick={() => setAdding(!isAdding)}
        >
          <Icon name="plus" />
          Add a category
        </button>
        <a class="button quiet push" href={setLink(set, "start")}>
          Start over
        </a>
      </div>
      {isAdding && (
        <div class="card narrow">
          <WordingForm set={set} onChange={change} onClose={stopAdding} />
        </div>
      )}
      <ul ref={list} class="category-cards" aria-label="Categories" tabIndex={-1}>
        {set.categories.map((category) => (
          <CategoryCard
            key={category.id}
            {...{ set, category, watch }}
            filed={current?.categories.find(({ id }) => id === category.id)}
            onChange={changeCard}
          />
        ))}
      </ul>
      {unknownWords.length > 0 && (
        <p class="muted fine">
          These words are new to the model, and count only where a page spells them so:{" "}
          <bdi>{unknownWords.join(", ")}</bdi>
        </p>
      )}
    </>
  );
}

interface CardProps extends Pick<Props, "watch"> {
  set: CategorySet;
  category: OwnCategory;
  filed: SetReport["categories"][number] | undefined;
  onChange(change: CategoryChange): Promise<void>;
}

function CategoryCard({ set, category, filed, watch, onChange }: CardProps): VNode {
  const { id, name, description, keywords, labelled } = category;
  const [open, setOpen] = useState<{ verb: keyof typeof FORMS; button: HTMLElement }>();
  const OpenForm = open && FORMS[open.verb];

  function close(): void {
    setOpen(undefined);
    open?.button.focus();
  }

  return (
    <li class="card stack tight tinted" style={tintAt(id)}>
      <h2>
        <TopicName id={name} />
      </h2>
      <p class="fine">
        <a href={setLink(set, "pages", { category: id })}>{filed ? countOf(filed.pages, "page") : "Its pages"}</a>
        {labelled > 0 && <span class="muted"> · {formatNumber(labelled)} labelled</span>}
      </p>
      <p class="two-lines fine" dir="auto">
        {[description, keywords.join(", ")].filter(Boolean).join(" · ")}
      </p>
      <ul class="examples muted fine" aria-label={`Typical pages of ${name}`}>
        {filed?.examples.map((page, at) => (
          <li key={at} class="one-line" dir="auto" lang={page.language}>
            {titleOf(page)}
          </li>
        ))}
      </ul>
      <div class="row verbs">
        {(["Edit", "Merge", "Split"] as const).map((verb) => (
          <button
            key={verb}
            type="button"
            class="button small quiet"
            aria-expanded={open?.verb === verb}
            onClick={({ currentTarget: button }) => setOpen(open?.verb === verb ? undefined : { verb, button })}
          >
            {verb}
            <span class="unseen"> {name}</span>
          </button>
        ))}
        <button
          type="button"
          class="button small quiet"
          onClick={() => watch(onChange({ action: "delete", category: id }))}
        >
          Delete<span class="unseen"> {name}</span>
        </button>
      </div>
      {OpenForm && <OpenForm {...{ set, category, onChange }} onClose={close} />}
    </li>
  );
}
