import type { VNode } from "preact";
import { formatNumber } from "../text/format.js";

export interface Tab {
  label: string;
  href: string;
  isCurrent: boolean;
  count?: number;
}

/** Links, so that each tab has an address. */
export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.label} href={tab.href} aria-current={tab.isCurrent ? "page" : undefined}>
          {tab.label} {tab.count !== undefined && <span class="count">{formatNumber(tab.count)}</span>}
        </a>
      ))}
    </nav>
  );
}
