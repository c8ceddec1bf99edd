import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/api.js";
import { navigate } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { AddressLines } from "../components/address-lines.js";
import { Checkbox } from "../components/checkbox.js";
import { Form } from "../components/form.js";
import { TopicsField } from "../components/topics-field.js";
import { splitAddresses } from "../text/addresses.js";

/** A link may fill it in, with `seed` and `topic`; only a click starts it. */
export function CrawlForm({ query }: { query: URLSearchParams }): VNode {
  const { topics } = useSession();
  const [seeds, setSeeds] = useState(query.getAll("seed").join("\n"));
  const [chosen, setChosen] = useState(query.getAll("topic").filter((id) => topics.get(id)));
  const [byExample, setByExample] = useState(false);
  const [like, setLike] = useState("");
  const [maxPages, setMaxPages] = useState("200");

  async function start(): Promise<void> {
    if (!byExample && chosen.length === 0) throw new Error("Pick a topic from the list.");
    const aim = byExample ? { like: splitAddresses(like) } : { topics: chosen };
    const job = await api.startCrawl({ seeds: splitAddresses(seeds), ...aim, maxPages: Number(maxPages) });
    navigate(`/crawl/${job.id}`);
  }

  return (
    <Form submitLabel="Start crawling" onSubmit={start}>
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
      <label class="field short">
        Most pages to fetch
        <input
          type="number"
          min={1}
          required
          value={maxPages}
          onInput={(event) => setMaxPages(event.currentTarget.value)}
        />
      </label>
    </Form>
  );
}
