import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PageText } from "../api/types.js";
import { countOf } from "../text/format.js";
import { directionOfText } from "../text/languages.js";
import { MarkedText } from "./marked-text.js";

type Block = PageText["blocks"][number];

/** Neighbouring blocks that were ignored for one reason, or that were not. */
interface Run {
  start: number;
  reason: string | undefined;
  blocks: Block[];
}

/** A menu of hundreds of items would push the content out of sight. */
const FOLDED_BLOCKS = 10;

export function PageBlocks({ blocks, language }: { blocks: readonly Block[]; language?: string }): VNode {
  return (
    <>
      {runsOf(blocks).map((run) =>
        run.reason ? (
          <IgnoredRun key={run.start} run={run} language={language} />
        ) : (
          run.blocks.map((block, at) => (
            <p
              key={run.start + at}
              class={block.heading ? "heading" : undefined}
              dir={directionOfText(block.text, language)}
              lang={language}
            >
              <MarkedText {...block} />
            </p>
          ))
        ),
      )}
    </>
  );
}

function IgnoredRun({ run, language }: { run: Run; language?: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  const shown = isOpen ? run.blocks : run.blocks.slice(0, FOLDED_BLOCKS);
  return (
    <div class="ignored">
      <span class="reason">{run.reason}</span>
      <p dir={directionOfText(shown.map(({ text }) => text).join(""), language)} lang={language}>
        {shown.map((block, at) => (
          <span key={run.start + at}>
            {at > 0 && " · "}
            <MarkedText {...block} />
          </span>
        ))}{" "}
        {run.blocks.length > FOLDED_BLOCKS && (
          <button type="button" class="link" lang="en" dir="ltr" onClick={() => setOpen(!isOpen)}>
            {isOpen ? "show fewer" : countOf(run.blocks.length - FOLDED_BLOCKS, "more block")}
          </button>
        )}
      </p>
    </div>
  );
}

function runsOf(blocks: readonly Block[]): Run[] {
  // Earlier blocks may be unread just for holding no words, such as a date or a price.
  const lastRead = blocks.findLastIndex(({ read }) => read);
  const runs: Run[] = [];
  for (const [start, block] of blocks.entries()) {
    const reason = block.role !== "main" ? block.role : start > lastRead ? "not read" : undefined;
    const last = runs.at(-1);
    if (last && last.reason === reason) last.blocks.push(block);
    else runs.push({ start, reason, blocks: [block] });
  }
  return runs;
}
