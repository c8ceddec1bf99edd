import type { VNode } from "preact";
import { api } from "../api/api.js";
import { jobsApi } from "../api/jobs-api.js";
import { withQuery } from "../api/with-query.js";
import { navigate } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { Badge } from "../components/badge.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Notice } from "../components/notice.js";
import { RiskBadges } from "../components/risks.js";
import { TopicChip } from "../components/topic-chip.js";
import { useAction } from "../hooks/use-action.js";
import { useLoad } from "../hooks/use-load.js";
import { shortAddress } from "../text/addresses.js";
import { formatNumber } from "../text/format.js";
import { adviceFor } from "../text/statuses.js";

/** More are a job for a batch, which outlives the tab. */
const MOST_ADDRESSES = 20;

/** Classifies several addresses, each as soon as its site answers. */
export function AddressList({ urls }: { urls: readonly string[] }): VNode {
  const { topics } = useSession();
  const { run, busy, error } = useAction();
  const isShort = urls.length <= MOST_ADDRESSES;

  async function startBatch(): Promise<void> {
    const list = new File([urls.join("\n")], "Pasted list");
    const job = await jobsApi.startBatch(list, { inputFormat: "urls", names: topics.language, model: topics.model });
    navigate(`/batch/${job.id}`);
  }

  return (
    <>
      {isShort && (
        <ul class="entries" aria-label="Results">
          {urls.map((url) => (
            <AddressResult key={url} url={url} />
          ))}
        </ul>
      )}
      <Notice>
        <p>
          {!isShort && `${formatNumber(urls.length)} addresses are too many to show here. `}A batch{" "}
          {!topics.model && "adds the pages to the directory, and "}gives a table to download.
        </p>
        <button type="button" class="button small" aria-busy={busy} onClick={() => run(startBatch)}>
          Start a batch
        </button>
      </Notice>
      <ErrorNotice error={error} />
    </>
  );
}

function AddressResult({ url }: { url: string }): VNode {
  const { model } = useSession().topics;
  const { value: result, error, loading, reload } = useLoad((signal) => api.classify(url, { model }, signal));
  return (
    <li>
      <a class="entry-title one-line" href={withQuery("/classify", { url, model })} dir="auto">
        {result?.title || shortAddress(url)}
      </a>
      {result?.title && <p class="address one-line">{shortAddress(url)}</p>}
      <div class="row">
        {loading && <span class="muted">Fetching…</span>}
        {result?.topics.map(({ id }) => (
          <TopicChip key={id} id={id} />
        ))}
        <RiskBadges risks={result?.risks} />
        {result && result.status !== "ok" && (
          <>
            <Badge code={result.status} />
            <span class="muted fine">{result.error?.message ?? adviceFor(result)}</span>
          </>
        )}
      </div>
      {!loading && <ErrorNotice error={error} onRetry={reload} />}
    </li>
  );
}
