import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { jobsApi } from "../api/jobs-api.js";
import type { CrawlRequest } from "../api/types.js";
import { navigate } from "../app/navigation.js";
import { AddressLines } from "../components/address-lines.js";
import { Checkbox } from "../components/checkbox.js";
import { Form } from "../components/form.js";
import { TopicsField } from "../components/topics-field.js";
import { splitAddresses } from "../text/addresses.js";

type Scope = NonNullable<CrawlRequest["scope"]>;

export const SCOPES: Record<Scope, string> = {
  any: "Anywhere",
  site: "Only the seeds' sites",
  host: "Only the seeds' hosts",
  path: "Only the seeds' folders",
};

/** `start` is what it is filled in with. */
export function CrawlForm({ start }: { start: Partial<CrawlRequest> }): VNode {
  const [seeds, setSeeds] = useState(start.seeds?.join("\n") ?? "");
  const [chosen, setChosen] = useState(start.topics ?? []);
  const [byExample, setByExample] = useState(start.like !== undefined);
  const [like, setLike] = useState(start.like?.join("\n") ?? "");
  const [maxPages, setMaxPages] = useState(String(start.maxPages ?? 200));
  const [maxDepth, setMaxDepth] = useState(String(start.maxDepth ?? ""));
  const [languages, setLanguages] = useState(start.languages?.join(", ") ?? "");
  const [scope, setScope] = useState<Scope>(start.scope ?? "any");

  async function submit(): Promise<void> {
    if (!byExample && chosen.length === 0) throw new Error("Pick a topic from the list.");
    const aim = byExample ? { like: splitAddresses(like) } : { topics: chosen };
    const limits = {
      scope,
      maxPages: Number(maxPages),
      maxDepth: maxDepth ? Number(maxDepth) : undefined,
      languages: languages.toLowerCase().match(/[^\s,;]+/g) ?? undefined,
    };
    const job = await jobsApi.startCrawl({ seeds: splitAddresses(seeds), ...aim, ...limits });
    navigate(`/crawl/${job.id}`);
  }

  return (
    <Form submitLabel="Start crawling" onSubmit={submit}>
      <AddressLines label="Seeds" placeholder="https://example.org/links" required value={seeds} onChange={setSeeds} />
      {byExample ? (
        <AddressLines
          label="Example pages"
          placeholder="https://example.org/a-page-that-I-like"
          required
          value={like}
          onChange={setLike}
        />
      ) : (
        <TopicsField label="Topics" chosen={chosen} onChange={setChosen} />
      )}
      <Checkbox checked={byExample} onChange={setByExample}>
        No topic fits: look for pages like my examples
      </Checkbox>
      <div class="field-grid">
        <label class="field">
          Where to go
          <select value={scope} onChange={(event) => setScope(event.currentTarget.value as Scope)}>
            {Object.entries(SCOPES).map(([name, label]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
        <label class="field">
          Most pages to fetch
          <input
            type="number"
            min={1}
            required
            value={maxPages}
            onInput={(event) => setMaxPages(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          Most clicks from a seed
          <input
            type="number"
            min={0}
            placeholder="No limit"
            value={maxDepth}
            onInput={(event) => setMaxDepth(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          Only these languages
          <input
            type="text"
            placeholder="Any, or codes such as ro, en"
            value={languages}
            onInput={(event) => setLanguages(event.currentTarget.value)}
          />
        </label>
      </div>
    </Form>
  );
}
