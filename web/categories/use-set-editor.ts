import { useRef, useState } from "preact/hooks";
import { type CategoryChange, type CategorySet, categoriesApi } from "../api/categories-api.js";
import { ApiError } from "../api/request.js";

export interface SetEditor {
  set: CategorySet;
  /** Changes are sent one after another, so that a quick typist need not wait for any. */
  change(change: CategoryChange): Promise<void>;
  undo(): Promise<void>;
  rename(name: string): Promise<void>;
  /** Takes up changes that were made elsewhere. */
  refresh(): Promise<void>;
  /** Counts the times that the set has jumped to another state: by an undo, or by a change made elsewhere. */
  jumps: number;
  /** The page whose label the last jump took back. */
  undonePage: number | undefined;
}

export function useSetEditor(first: CategorySet): SetEditor {
  const [state, setState] = useState({ set: first, jumps: 0, undonePage: undefined as number | undefined });
  const latest = useRef(state);
  const lastTurn = useRef<Promise<unknown>>(Promise.resolve());
  const { id } = first;

  function update(change: Partial<typeof state>): void {
    latest.current = { ...latest.current, ...change };
    setState(latest.current);
  }

  const jump = (set: CategorySet, undonePage?: number): void =>
    update({ set, undonePage, jumps: latest.current.jumps + 1 });

  function inTurn(work: (set: CategorySet) => Promise<void>): Promise<void> {
    const done = lastTurn.current
      .then(() => work(latest.current.set))
      .catch(async (error) => {
        if (error instanceof ApiError && error.code === "changed-elsewhere") jump(await categoriesApi.set(id));
        throw error;
      });
    lastTurn.current = done.catch(() => {});
    return done;
  }

  return {
    ...state,
    change: (change) =>
      inTurn(async ({ revision }) => {
        // What was chosen before a jump may mean something else after it.
        if (latest.current.jumps !== state.jumps) throw new Error("The set had changed, so that was not done.");
        update({ set: await categoriesApi.change(id, { ...change, revision }), undonePage: undefined });
      }),
    undo: () =>
      inTurn(async ({ revision, lastChange }) => {
        if (lastChange) jump(await categoriesApi.undo(id, revision), lastChange.page);
      }),
    refresh: () =>
      inTurn(async ({ revision }) => {
        const present = await categoriesApi.set(id);
        if (present.revision !== revision) jump(present);
      }),
    rename: (name) =>
      inTurn(async (set) => update({ set: { ...set, name: (await categoriesApi.rename(id, name)).name } })),
  };
}
