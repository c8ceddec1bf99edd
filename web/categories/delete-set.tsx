import type { VNode } from "preact";
import { type CategorySet, categoriesApi } from "../api/categories-api.js";
import { navigate } from "../app/navigation.js";
import { ErrorNotice } from "../components/error-notice.js";
import { useAction } from "../hooks/use-action.js";

export function DeleteSet({ set }: { set: CategorySet }): VNode {
  const { run, busy, error } = useAction();

  async function remove(): Promise<void> {
    const hasWork = set.categories.length > 0;
    if (hasWork && !confirm(`Delete “${set.name}” with its categories and labels? This cannot be undone.`)) return;
    await categoriesApi.delete(set.id);
    navigate("/categories", { replace: true });
  }

  return (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={() => run(remove)}>
        Delete this set
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
