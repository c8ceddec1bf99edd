import type { VNode } from "preact";
import type { CrawlJob } from "../api/types.js";
import { Facts } from "../components/facts.js";
import { OutsideLink } from "../components/outside-link.js";
import { TopicChip } from "../components/topic-chip.js";
import { formatNumber, formatPercent } from "../text/format.js";
import { HarvestChart } from "./harvest-chart.js";

export function Harvest({ job }: { job: CrawlJob }): VNode {
  const { done, relevant, harvest, request } = job;
  return (
    <section class="card stack">
      <div class="row">
        <h2>Harvest</h2>
        {request.topics?.map((id) => (
          <TopicChip key={id} id={id} />
        ))}
        {request.like?.map((address) => (
          <span key={address} class="muted fine">
            like <OutsideLink address={address} />
          </span>
        ))}
      </div>
      <Facts
        large
        facts={{
          Fetched: formatNumber(done),
          "On topic": formatNumber(relevant),
          "Harvest rate": done > 0 ? formatPercent(relevant / done) : "–",
        }}
      />
      <HarvestChart harvest={harvest} />
    </section>
  );
}
