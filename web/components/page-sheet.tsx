import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PageText, Result } from "../api/types.js";
import { useSession } from "../app/session.js";
import { directionOfText } from "../text/languages.js";
import { Checkbox } from "./checkbox.js";
import { MarkedText } from "./marked-text.js";
import { OutsideLink } from "./outside-link.js";
import { PageBlocks } from "./page-blocks.js";

interface Props {
  page: PageText;
  result: Result;
  /** Whether it opens with the ignored blocks left out. */
  isBrief?: boolean;
}

/** A page's text as the model read it. */
export function PageSheet({ page, result, isBrief }: Props): VNode {
  const { topics } = useSession();
  const content = page.blocks.filter(({ role }) => role === "main");
  const [showsAll, setShowsAll] = useState(!isBrief || content.length === 0);
  const { language, topics: found } = result;
  return (
    <section class="card sheet" aria-label="The page's text">
      <div class="sheet-bar row">
        <span class="address">
          <OutsideLink address={result.finalUrl ?? result.url} />
          {!result.url && <bdi>{result.id ?? "Pasted"}</bdi>}
        </span>
        {found[0] && !result.corrected && (
          <mark class="tinted" style={topics.tintOf(found[0].id)}>
            deciding words
          </mark>
        )}
        {content.length < page.blocks.length && (
          <Checkbox checked={showsAll} onChange={setShowsAll}>
            Show ignored blocks
          </Checkbox>
        )}
      </div>
      <div class="sheet-text">
        {page.title.text && (
          <h2 dir={directionOfText(page.title.text, language)} lang={language}>
            <MarkedText {...page.title} />
          </h2>
        )}
        {page.description.text && (
          <p class="description" dir={directionOfText(page.description.text, language)} lang={language}>
            <MarkedText {...page.description} />
          </p>
        )}
        <PageBlocks blocks={showsAll ? page.blocks : content} language={language} />
        {page.blocks.length === 0 && <p class="muted">The page has no body text.</p>}
        {page.cut && <p class="muted">The page goes on beyond this point.</p>}
      </div>
    </section>
  );
}
