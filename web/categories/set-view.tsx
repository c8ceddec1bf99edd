import type { VNode } from "preact";
import { categoriesApi } from "../api/categories-api.js";
import { ApiError } from "../api/request.js";
import { Loaded } from "../components/loaded.js";
import { ViewHeading } from "../components/view-heading.js";
import { useLoad } from "../hooks/use-load.js";
import { usePolling } from "../hooks/use-polling.js";
import { isLive } from "../jobs/is-live.js";
import { ReadingProgress } from "./reading-progress.js";
import { numberIn } from "./set-link.js";
import { Workbench } from "./workbench.js";

/** One set: first the reading of its pages, then the work on them. `id` is as it stands in the address. */
export function SetView({ id, query }: { id: string; query: URLSearchParams }): VNode {
  const load = useLoad(async () => {
    const number = numberIn(id);
    if (number === undefined) throw new Error("There is no such category set.");
    return categoriesApi.set(number);
  });
  const isDeleted = load.error instanceof ApiError && load.error.code === "not-found";
  usePolling(load, isLive(load.value?.job) && !isDeleted);
  return (
    <>
      <a class="back" href="/categories">
        ← All category sets
      </a>
      {!load.value?.isReady && <ViewHeading title={load.value?.name ?? "Categories"} />}
      <Loaded load={load} keepsValue>
        {(set) =>
          set.isReady ? <Workbench first={set} query={query} /> : <ReadingProgress set={set} onChange={load.reload} />
        }
      </Loaded>
    </>
  );
}
