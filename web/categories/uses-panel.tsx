import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type CategorySet, categoriesApi } from "../api/categories-api.js";
import { saveFile } from "../api/save-file.js";
import { withQuery } from "../api/with-query.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Icon } from "../components/icon.js";
import { useAction } from "../hooks/use-action.js";
import { DeleteSet } from "./delete-set.js";
import type { SetEditor } from "./use-set-editor.js";

export function UsesPanel({ editor: { set, rename } }: { editor: SetEditor }): VNode {
  const stem =
    set.name
      .replace(/\.\w+(?:\.gz)?$/, "")
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "") || "categories";
  return (
    <div class="starts">
      <section class="card stack">
        <h2>Classify here</h2>
        <p class="muted">Choose this set as the model in Classify or Batch. Its answers never go into the directory.</p>
        <div class="row">
          <a class="button primary" href={withQuery("/classify", { model: set.id })}>
            Classify a page
          </a>
          <a class="button" href={withQuery("/batch", { model: set.id })}>
            Classify a list
          </a>
        </div>
      </section>
      <section class="card stack">
        <h2>Take it with you</h2>
        <p class="muted">The model file is all that the command and the library need.</p>
        <pre>webtaxon classify --model {stem}.model example.org</pre>
        <div class="row">
          <Download set={set} which="model" name={`${stem}.model`} label="Model" />
          <Download set={set} which="taxonomy" name={`${stem}.yaml`} label="Taxonomy file" />
          <Download set={set} which="labels" name={`${stem}-labels.csv`} label="Labels as CSV" />
        </div>
      </section>
      <section class="card stack">
        <h2>This set</h2>
        <NameForm name={set.name} onRename={rename} />
        <div class="row">
          <DeleteSet set={set} />
        </div>
      </section>
    </div>
  );
}

function Download({
  set,
  which,
  name,
  label,
}: {
  set: CategorySet;
  which: string;
  name: string;
  label: string;
}): VNode {
  const { run, busy, error } = useAction();
  const download = async (): Promise<void> => saveFile(await categoriesApi.file(set.id, which), name);
  return (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={() => run(download)}>
        {!busy && <Icon name="download" />}
        <span class="unseen">Download </span>
        {label}
      </button>
      <ErrorNotice error={error} />
    </>
  );
}

function NameForm({ name, onRename }: { name: string; onRename(name: string): Promise<void> }): VNode {
  const [typed, setTyped] = useState(name);
  const { run, busy, error } = useAction();
  function submit(event: Event): void {
    event.preventDefault();
    void run(() => onRename(typed));
  }
  return (
    <form class="stack tight" onSubmit={submit}>
      <label class="field">
        Name of the set and its model
        <input
          type="text"
          dir="auto"
          required
          pattern=".*\S.*"
          maxLength={100}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <ErrorNotice error={error} />
      <div>
        <button type="submit" class="button small" aria-busy={busy}>
          Rename
        </button>
      </div>
    </form>
  );
}
