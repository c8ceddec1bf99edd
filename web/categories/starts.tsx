import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CategoryChange } from "../api/categories-api.js";
import { navigate } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { Form } from "../components/form.js";
import { Notice } from "../components/notice.js";
import { DeleteSet } from "./delete-set.js";
import { setLink } from "./set-link.js";
import type { SetEditor } from "./use-set-editor.js";

/** The ways to a set's first categories. */
export function Starts({ editor: { set, change } }: { editor: SetEditor }): VNode {
  const { topics } = useSession();
  const [groups, setGroups] = useState("");
  const [text, setText] = useState("");
  const isAgain = set.categories.length > 0;

  async function start(how: CategoryChange): Promise<void> {
    await change(how);
    if (location.pathname === setLink(set)) navigate(setLink(set), { replace: true });
  }

  return (
    <>
      {isAgain ? (
        <Notice tone="warning">Starting over replaces the categories. Those whose names stay keep their labels.</Notice>
      ) : (
        <h2>Where should the categories come from?</h2>
      )}
      <div class="starts">
        {set.reading.hasLabels && (
          <Form submitLabel="Take the labels" onSubmit={() => start({ action: "labels" })}>
            <h2>The file's labels</h2>
            <p class="muted">Make a category of each label in the file. The rows that have one are labelled already.</p>
          </Form>
        )}
        <Form
          submitLabel="Discover"
          onSubmit={() => start({ action: "discover", groups: Number(groups) || undefined })}
        >
          <h2>The pages</h2>
          <p class="muted">Group the pages by meaning, in any language, and name each group by its own words.</p>
          <label class="field">
            Number of groups
            <input
              type="number"
              min={2}
              max={100}
              placeholder="automatic"
              value={groups}
              onInput={(event) => setGroups(event.currentTarget.value)}
            />
          </label>
        </Form>
        <Form submitLabel="Take the topics" onSubmit={() => start({ action: "topics", names: topics.language })}>
          <h2>The built-in topics</h2>
          <p class="muted">Take those that your pages have, such as Sports or Health, and reshape them as you like.</p>
        </Form>
        <Form submitLabel="Use this list" onSubmit={() => start({ action: "list", text })}>
          <h2>Your list</h2>
          <label class="field">
            <span>
              Categories{" "}
              <span class="muted">one a line, with any keywords after a colon, or a taxonomy file's text</span>
            </span>
            <textarea
              rows={5}
              required
              dir="auto"
              placeholder={"Climbing: crag, belay\nCycling\nOther"}
              value={text}
              onInput={(event) => setText(event.currentTarget.value)}
            />
          </label>
        </Form>
      </div>
      {!isAgain && (
        <div class="row">
          <DeleteSet set={set} />
        </div>
      )}
    </>
  );
}
