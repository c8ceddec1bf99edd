import type { VNode } from "preact";
import type { Result } from "../api/types.js";
import { formatCode, formatPercent } from "../text/format.js";
import { Notice } from "./notice.js";

const OFFERS: Record<NonNullable<Result["risks"]>[number]["id"], string> = {
  adult: "pornography or sexual services",
  gambling: "play for money",
  drugs: "recreational drugs, tobacco or vapes",
  weapons: "firearms, ammunition or explosives",
  piracy: "unlicensed films, music, books or software",
  proxy: "a way round a web filter",
};

export function RiskNotices({ risks = [] }: Pick<Result, "risks">): VNode {
  return (
    <>
      {risks.map(({ id, score }) => (
        <Notice key={id} tone="warning">
          <p>
            <strong>Risk: {formatCode(id)}</strong> ({formatPercent(score)}). It seems to offer {OFFERS[id]}.
          </p>
        </Notice>
      ))}
    </>
  );
}

/** For a row of a list. */
export function RiskBadges({ risks = [] }: Pick<Result, "risks">): VNode {
  return (
    <>
      {risks.map(({ id }) => (
        <span key={id} class="badge" data-tone="warning" title={`It seems to offer ${OFFERS[id]}.`}>
          Risk: {formatCode(id)}
        </span>
      ))}
    </>
  );
}
