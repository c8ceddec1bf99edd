import type { VNode } from "preact";
import type { Outcome } from "../api/jobs-api.js";

export const OUTCOME_NAMES: Record<Outcome, string> = {
  "on-topic": "On topic",
  "off-topic": "Off topic",
  unsure: "Unsure",
  "other-language": "Other language",
  duplicate: "Duplicate",
  "not-kept": "Not kept",
  "no-content": "No content",
  refused: "Refused",
  failed: "Failed",
  unrecorded: "Other",
};

const TONES: Partial<Record<Outcome, string>> = {
  "on-topic": "good",
  "no-content": "warning",
  refused: "warning",
  failed: "bad",
};

export function OutcomeBadge({ outcome }: { outcome: Outcome }): VNode {
  return (
    <span class="badge" data-tone={TONES[outcome]}>
      {OUTCOME_NAMES[outcome]}
    </span>
  );
}
