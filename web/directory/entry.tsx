import type { ComponentChildren, VNode } from "preact";
import type { SearchHit } from "../api/types.js";
import { Badge } from "../components/badge.js";
import { OutsideLink } from "../components/outside-link.js";
import { TopicChip } from "../components/topic-chip.js";
import { useLabels } from "../labels/use-labels.js";
import { shortAddress } from "../text/addresses.js";
import { directionOfText, languageName } from "../text/languages.js";
import { directoryLink } from "./directory-link.js";

type Snippet = Pick<SearchHit, "snippet" | "marks">;

interface Props {
  item: Pick<SearchHit, "id" | "url" | "finalUrl" | "title" | "language" | "topics" | "status" | "corrected"> & Snippet;
  summary: string | undefined;
  /** What names it to "More like this"; without it, there is no such link. */
  like?: string;
  /** What the owner may do with it. */
  children?: ComponentChildren;
}

/** A site, a page or a search hit in a list. */
export function Entry({ item, summary, like, children }: Props): VNode {
  const labels = useLabels();
  const { id, url, finalUrl, title, language, topics, status, corrected, snippet } = item;
  const address = shortAddress(url ?? id ?? "");
  // An address without a scheme does not say how it was reached.
  const link = /^https?:/i.test(url ?? "") ? url : (finalUrl ?? url);
  const heading = title || address;
  // Words that matched in the title or the address are marked there, and leave room for the summary.
  const passage = snippet === undefined || snippet === heading || address.includes(snippet) ? summary : snippet;
  const hasText = status === "ok" || status === "unsure";
  return (
    <li dir={directionOfText(title, language) === "rtl" ? "rtl" : "ltr"}>
      <p class="entry-title" dir={directionOfText(title, language)} lang={language}>
        <OutsideLink address={link}>{marked(heading, item)}</OutsideLink>
      </p>
      <p class="address one-line">
        {title && <bdi dir="ltr">{marked(address, item)}</bdi>}
        {title && language && " · "}
        {language && <bdi>{languageName(language, labels.language)}</bdi>}
      </p>
      {passage && (
        <p class="summary" dir={directionOfText(passage, language)} lang={language}>
          {marked(passage, item)}
        </p>
      )}
      <div class="row">
        {topics.map((topic) => (
          <TopicChip key={topic.id} id={topic.id} />
        ))}
        {status !== "ok" && <Badge code={status} />}
        {corrected && <Badge code="corrected" />}
        <div class="row push actions">
          {like && hasText && (
            <a class="button small quiet" href={directoryLink({ like })}>
              {labels.moreLikeThis}
              <span class="unseen"> {address}</span>
            </a>
          )}
          {children}
        </div>
      </div>
    </li>
  );
}

/** A text, with the query's words marked if the snippet is a part of it. */
function marked(text: string, { snippet = "", marks = [] }: Snippet): ComponentChildren {
  const offset = text.indexOf(snippet);
  if (offset < 0 || marks.length === 0) return text;
  const pieces = marks.flatMap(({ start, end }, at) => [
    text.slice(at === 0 ? 0 : offset + marks[at - 1]!.end, offset + start),
    <mark key={start}>{snippet.slice(start, end)}</mark>,
  ]);
  return [...pieces, text.slice(offset + marks.at(-1)!.end)];
}
