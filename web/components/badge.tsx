import type { VNode } from "preact";
import { useLabels } from "../labels/use-labels.js";
import { formatCode } from "../text/format.js";

const TONES = new Map([
  ["ok", "good"],
  ["done", "good"],
  ["corrected", "good"],
  ["running", "live"],
  ["queued", "live"],
  ["failed", "bad"],
]);

/** A result's status or a job's state. */
export function Badge({ code }: { code: string }): VNode {
  const labels = useLabels();
  return (
    <span class="badge" data-tone={TONES.get(code) ?? "warning"}>
      {code === "ok" ? "OK" : code === "unsure" ? labels.unsure : formatCode(code)}
    </span>
  );
}
