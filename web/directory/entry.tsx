import type { ComponentChildren, VNode } from "preact";
import type { Result } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { OutsideLink } from "../components/outside-link.js";
import { TopicChip } from "../components/topic-chip.js";
import { shortAddress } from "../text/addresses.js";
import { directionOfText, languageName } from "../text/languages.js";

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
    <li dir={directionOfText(title, language) === "rtl" ? "rtl" : undefined}>
      <p class="entry-title" dir={directionOfText(title, language)} lang={language}>
        <OutsideLink address={url}>{title || address}</OutsideLink>
      </p>
      <p class="address one-line">
        <bdi dir="ltr">{[title && address, language && languageName(language)].filter(Boolean).join(" · ")}</bdi>
      </p>
      {summary && (
        <p class="summary" dir={directionOfText(summary, language)} lang={language}>
          {summary}
        </p>
      )}
      <div class="row">
        {topics.map((topic) => (
          <TopicChip key={topic.id} id={topic.id} />
        ))}
        {status !== "ok" && <Badge code={status} />}
        {corrected && <Badge code="corrected" />}
        {children && <div class="row push actions">{children}</div>}
      </div>
    </li>
  );
}
