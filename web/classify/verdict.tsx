import type { ComponentChildren, VNode } from "preact";
import type { Result } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { Facts } from "../components/facts.js";
import { Notice } from "../components/notice.js";
import { RiskNotices } from "../components/risks.js";
import { formatCode, formatPercent } from "../text/format.js";
import { languageName } from "../text/languages.js";
import { adviceFor, WARNINGS } from "../text/statuses.js";
import { DecidingWords } from "./deciding-words.js";
import { SiteScores, TopicScores } from "./topic-scores.js";

export function Verdict({ result, children }: { result: Result; children?: ComponentChildren }): VNode {
  const { status, kind, language, error, warnings, evidence = [] } = result;
  return (
    <section class="card stack side" aria-label="Result" aria-live="polite">
      {status !== "ok" && (
        <div class="stack tight">
          <h2>{status === "unsure" ? "Not sure" : result.corrected ? "The page was not read" : "No topic"}</h2>
          <p>{adviceFor(result)}</p>
          {error && <p class="muted">{error.message}</p>}
        </div>
      )}
      <TopicScores scores={result.topics} />
      {result.siteTopics && <SiteScores scores={result.siteTopics} />}
      <RiskNotices risks={result.risks} />
      {children}
      {warnings.map((code) => (
        <Notice key={code} tone="warning">
          {WARNINGS.get(code) ?? formatCode(code)}
        </Notice>
      ))}
      <Facts
        facts={{
          Kind: kind && (
            <>
              {formatCode(kind.id)} <span class="muted">{formatPercent(kind.score)}</span>
            </>
          ),
          Language: language && languageName(language),
          Status: <Badge code={status} />,
        }}
      />
      {evidence.length > 0 && <DecidingWords evidence={evidence} />}
      <details>
        <summary>As JSON</summary>
        <pre>{JSON.stringify(result, undefined, 2)}</pre>
      </details>
    </section>
  );
}
