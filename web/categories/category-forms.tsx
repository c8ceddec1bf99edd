import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { CategoryChange, CategorySet, OwnCategory } from "../api/categories-api.js";
import { ErrorNotice } from "../components/error-notice.js";
import { useAction } from "../hooks/use-action.js";
import { countOf } from "../text/format.js";

const KEYWORD_SEPARATORS = /[,;\n،؛、，；]/;

interface Props {
  set: CategorySet;
  category: OwnCategory;
  onChange(change: CategoryChange): Promise<void>;
  onClose(): void;
}

/** Without a category, it adds one. */
export function WordingForm({ category, ...rest }: Omit<Props, "category"> & { category?: OwnCategory }): VNode {
  function changeOf(field: (name: string) => string): CategoryChange {
    const keywords = field("keywords")
      .split(KEYWORD_SEPARATORS)
      .map((keyword) => keyword.trim())
      .filter(Boolean);
    const wording = { name: field("name"), description: field("description"), keywords };
    return category ? { action: "edit", category: category.id, ...wording } : { action: "add", ...wording };
  }
  return (
    <ChangeForm {...rest} submitLabel={category ? "Save" : "Add"} changeOf={changeOf}>
      <label class="field">
        Name
        <input
          type="text"
          name="name"
          dir="auto"
          required
          pattern=".*\S.*"
          maxLength={100}
          defaultValue={category?.name}
        />
      </label>
      <label class="field">
        <span>
          Keywords <span class="muted">with commas between</span>
        </span>
        <textarea name="keywords" dir="auto" rows={3} defaultValue={category?.keywords.join(", ")} />
      </label>
      <label class="field">
        Description
        <input type="text" name="description" dir="auto" maxLength={1000} defaultValue={category?.description} />
      </label>
    </ChangeForm>
  );
}

export function MergeForm({ set, category, ...rest }: Props): VNode {
  return (
    <ChangeForm
      {...rest}
      submitLabel="Merge"
      changeOf={(field) => ({ action: "merge", category: category.id, into: Number(field("into")) })}
    >
      <label class="field">
        Merge into
        <select name="into" required>
          <option value="">Choose a category</option>
          {set.categories
            .filter((other) => other !== category)
            .map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
        </select>
      </label>
      <p class="muted fine">That one keeps its name, and gets this one's labels and keywords.</p>
    </ChangeForm>
  );
}

export function SplitForm({ category: { id, labelled }, ...rest }: Props): VNode {
  return (
    <ChangeForm
      {...rest}
      submitLabel="Split"
      changeOf={(field) => ({ action: "split", category: id, groups: Number(field("groups")) })}
    >
      <label class="field">
        Number of parts
        <input type="number" name="groups" required min={2} max={20} defaultValue="2" />
      </label>
      <p class="muted fine">
        Its pages are grouped by meaning.
        {labelled > 0 && ` It loses its ${countOf(labelled, "label")}, as you have not said which part is meant.`}
      </p>
    </ChangeForm>
  );
}

interface FormProps extends Pick<Props, "onChange" | "onClose"> {
  submitLabel: string;
  changeOf(field: (name: string) => string): CategoryChange;
  children: ComponentChildren;
}

/** Takes the focus as it opens, and closes on Escape or once its change is made. */
function ChangeForm({ submitLabel, changeOf, onChange, onClose, children }: FormProps): VNode {
  const { run, busy, error } = useAction();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => form.current!.querySelector<HTMLElement>("input, select")?.focus(), []);

  function submit(event: Event): void {
    event.preventDefault();
    const fields = new FormData(form.current!);
    void run(() => onChange(changeOf((name) => String(fields.get(name)))).then(onClose));
  }

  return (
    <form ref={form} class="stack tight" onSubmit={submit} onKeyDown={({ key }) => key === "Escape" && onClose()}>
      {children}
      <ErrorNotice error={error} />
      <div class="row">
        <button type="submit" class="button small primary" aria-busy={busy}>
          {submitLabel}
        </button>
        <button type="button" class="button small quiet" onClick={onClose}>
          Cancel
        </button>
      </div>
    </form>
  );
}
