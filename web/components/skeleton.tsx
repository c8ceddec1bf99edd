import type { VNode } from "preact";
import { useLabels } from "../labels/use-labels.js";

export function Skeleton({ label }: { label?: string }): VNode {
  const labels = useLabels();
  return (
    <div class="skeleton" role="status">
      <p class="muted">{label ?? labels.loading}</p>
      <div />
      <div />
      <div />
    </div>
  );
}
