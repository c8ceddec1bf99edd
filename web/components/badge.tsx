import type { VNode } from "preact";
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
  return (
    <span class="badge" data-tone={TONES.get(code) ?? "warning"}>
      {code === "ok" ? "OK" : formatCode(code)}
    </span>
  );
}
