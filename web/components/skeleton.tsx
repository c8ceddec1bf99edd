import type { VNode } from "preact";

export function Skeleton({ label = "Loading…" }: { label?: string }): VNode {
  return (
    <div class="skeleton" role="status">
      <p class="muted">{label}</p>
      <div />
      <div />
      <div />
    </div>
  );
}
