import type { VNode } from "preact";
import type { CrawlJob } from "../api/types.js";
import { Facts } from "../components/facts.js";
import { formatNumber, formatPercent } from "../text/format.js";
import { HarvestChart } from "./harvest-chart.js";

export function Harvest({ job }: { job: CrawlJob }): VNode {
  const { done, relevant, harvest } = job;
  return (
    <section class="card stack">
      <h2>Harvest</h2>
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
