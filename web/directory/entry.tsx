import type { ComponentChildren, VNode } from "preact";
import type { Result } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { OutsideLink } from "../components/outside-link.js";
import { TopicChip } from "../components/topic-chip.js";
import { shortAddress } from "../text/addresses.js";
import { languageName } from "../text/languages.js";

interface Props {
  item: Pick<Result, "id" | "url" | "title" | "language" | "topics" | "status" | "corrected">;
  summary: string | undefined;
  /** What the owner may do with it. */
  children?: ComponentChildren;
}

/** A site, a page or a search hit in a list. */
export function Entry({ item, summary, children }: Props): VNode {
  const { id, url, title, language, topics, status, corrected } = item;
  const address = shortAddress(url ?? id ?? "");
  return (
    <li>
      <p class="entry-title" dir="auto" lang={language}>
        <OutsideLink address={url}>{title || address}</OutsideLink>
      </p>
      <p class="address one-line">{address}</p>
      {summary && (
        <p class="summary" dir="auto" lang={language}>
          {summary}
        </p>
      )}
      <div class="row">
        {topics.map((topic) => (
          <TopicChip key={topic.id} id={topic.id} />
        ))}
        {status !== "ok" && <Badge code={status} />}
        {corrected && <Badge code="corrected" />}
        <span class="muted fine grow">{language && languageName(language)}</span>
        {children}
      </div>
    </li>
  );
}
