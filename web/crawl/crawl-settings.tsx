import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { jobsApi } from "../api/jobs-api.js";
import type { CrawlJob } from "../api/types.js";
import { AddressLines } from "../components/address-lines.js";
import { Facts } from "../components/facts.js";
import { Form } from "../components/form.js";
import { OutsideLink } from "../components/outside-link.js";
import { TopicChip } from "../components/topic-chip.js";
import { isLive } from "../jobs/is-live.js";
import { splitAddresses } from "../text/addresses.js";
import { formatNumber } from "../text/format.js";
import { languageName } from "../text/languages.js";
import { SCOPES } from "./crawl-form.js";

const SHOWN_ADDRESSES = 3;

/** What a crawl was asked for, and the two ways to ask for more. */
export function CrawlSettings({ job, onChange }: { job: CrawlJob; onChange(): void }): VNode {
  const { seeds, topics, like, scope = "any", maxPages, maxDepth, languages = [] } = job.request;
  const [isExtending, setExtending] = useState(false);
  const canExtend = !isLive(job);
  return (
    <div class="stack">
      <section class="card stack crawl-settings">
        <h2>Settings</h2>
        <Facts
          facts={{
            Seeds: <Addresses addresses={seeds} />,
            Topics: topics && (
              <span class="row">
                {topics.map((id) => (
                  <TopicChip key={id} id={id} />
                ))}
              </span>
            ),
            "Example pages": like && <Addresses addresses={like} />,
            "Where to go": SCOPES[scope],
            "Most pages": formatNumber(maxPages),
            "Most clicks": maxDepth ?? "No limit",
            Languages: languages.map((code) => languageName(code)).join(", ") || "Any",
          }}
        />
        <div class="row">
          {canExtend && (
            <button type="button" class="button" aria-expanded={isExtending} onClick={() => setExtending(!isExtending)}>
              Extend
            </button>
          )}
          <a class="button" href={`/crawl?from=${job.id}`}>
            Start again from these
          </a>
        </div>
      </section>
      {canExtend && isExtending && (
        <ExtendForm
          job={job}
          onDone={() => {
            setExtending(false);
            onChange();
          }}
        />
      )}
    </div>
  );
}

function Addresses({ addresses }: { addresses: readonly string[] }): VNode {
  const lines = addresses.map((address, at) => (
    <div key={at} class="one-line">
      <OutsideLink address={address} />
    </div>
  ));
  const rest = lines.splice(SHOWN_ADDRESSES);
  return (
    <>
      {lines}
      {rest.length > 0 && (
        <details>
          <summary>{formatNumber(rest.length)} more</summary>
          {rest}
        </details>
      )}
    </>
  );
}

function ExtendForm({ job: { id, done, request }, onDone }: { job: CrawlJob; onDone(): void }): VNode {
  const [maxPages, setMaxPages] = useState(String(request.maxPages * (done < request.maxPages ? 1 : 2)));
  const [seeds, setSeeds] = useState("");
  const extend = (): Promise<void> =>
    jobsApi.extendCrawl(id, { maxPages: Number(maxPages), seeds: splitAddresses(seeds) }).then(onDone);
  return (
    <Form submitLabel="Go on crawling" onSubmit={extend}>
      <p class="muted fine">The crawl goes on with the links that it has not tried, and keeps what it has found.</p>
      <label class="field">
        Most pages to fetch, in all
        <input
          type="number"
          min={done + 1}
          required
          value={maxPages}
          onInput={(event) => setMaxPages(event.currentTarget.value)}
        />
      </label>
      <AddressLines label="More seeds" placeholder="None" value={seeds} onChange={setSeeds} />
    </Form>
  );
}
