import type { VNode } from "preact";
import { api } from "../api/api.js";
import { jobsApi } from "../api/jobs-api.js";
import type { ModelInfo, ModelJob } from "../api/types.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Facts } from "../components/facts.js";
import { Loaded } from "../components/loaded.js";
import { useAction } from "../hooks/use-action.js";
import { useLoad } from "../hooks/use-load.js";
import { usePolling } from "../hooks/use-polling.js";
import { isLive } from "../jobs/is-live.js";
import { formatNumber } from "../text/format.js";
import { ModelChange } from "./model-change.js";

async function loadState(): Promise<{ model: ModelInfo; change: ModelJob | undefined }> {
  const lists = await Promise.all(["adapt", "reclassify"].map((kind) => jobsApi.jobs({ kind, limit: 1 })));
  const [change] = lists.flatMap(({ items }) => items as ModelJob[]).sort((a, b) => b.id - a.id);
  // After the jobs: the model is then at least as new as they say.
  return { change, model: await api.model() };
}

function promiseOf({ corrections, isAdapted }: ModelInfo): string {
  if (corrections === 0 && !isAdapted) return "There is nothing to learn until you have corrected some pages.";
  if (corrections === 0) return "The model still holds corrections that you have undone. Adapt to unlearn them.";
  return "Adapting teaches the model your corrections and unlearns any that you undid, then judges the stored pages again.";
}

export function ModelPanel(): VNode {
  const state = useLoad(loadState);
  usePolling(state, isLive(state.value?.change));
  const { run, busy, error } = useAction();
  const start = (change: () => Promise<ModelJob>) => (): Promise<void> => run(() => change().then(state.reload));

  return (
    <Loaded load={state} keepsValue>
      {({ model, change }) => {
        const isLearning = isLive(change) && change?.kind === "adapt" && !change.adaptation;
        const shouldRollBack = model.canRollBack && change?.adaptation?.verdict === "worse";
        return (
          <div class="split">
            <section class="card stack" aria-label="The model in use">
              <Facts facts={{ "Model in use": model.name, Corrections: formatNumber(model.corrections) }} />
              <p>{promiseOf(model)}</p>
              <ErrorNotice error={error} />
              <div class="row">
                <button
                  type="button"
                  class={shouldRollBack ? "button" : "button primary"}
                  disabled={model.corrections === 0 && !model.isAdapted}
                  aria-busy={busy || isLearning}
                  onClick={start(api.adapt)}
                >
                  Adapt
                </button>
                <button
                  type="button"
                  class={shouldRollBack ? "button primary" : "button"}
                  disabled={!model.canRollBack || isLearning}
                  onClick={start(api.rollBack)}
                >
                  Roll back
                </button>
              </div>
            </section>
            <ModelChange job={change} />
          </div>
        );
      }}
    </Loaded>
  );
}
