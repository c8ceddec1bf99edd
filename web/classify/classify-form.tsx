import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { FileButton } from "../components/file-button.js";
import { countOf, formatNumber } from "../text/format.js";
import { type Question, readingsOf, type Typed } from "./subject-of.js";

/** What is in the box. */
export interface Entry {
  typed: string;
  /** Where it could be addresses or text, the user's word on which. */
  isText?: boolean;
}

interface Props {
  entry: Entry;
  onEnter(entry: Entry): void;
  onAsk(question: Question): void;
}

export function ClassifyForm({ entry: { typed, isText }, onEnter, onAsk }: Props): VNode {
  const readings = useMemo(() => (typed.trim() ? readingsOf(typed) : []), [typed]);
  const subject = readings.find((reading) => "text" in reading === isText) ?? readings[0];
  const other = readings.find((reading) => reading !== subject);
  const isProse = !subject || "text" in subject;

  function submit(event: Event): void {
    event.preventDefault();
    if (subject) onAsk(subject);
  }

  return (
    <form class="card composer" onSubmit={submit}>
      <textarea
        class={isProse ? undefined : "mono"}
        aria-label="An address, HTML or text"
        placeholder="Paste an address, HTML or text, or drop a file"
        dir="auto"
        rows={2}
        required
        spellcheck={false}
        autocapitalize="off"
        enterkeyhint="go"
        value={typed}
        onInput={(event) => onEnter({ typed: event.currentTarget.value })}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
      />
      <div class="row">
        <FileButton onFile={onAsk} />
        <span class="muted push fine">
          {subject && nameOf(subject)}{" "}
          {other && (
            <button type="button" class="link" onClick={() => onEnter({ typed, isText: "text" in other })}>
              Take it as {"text" in other ? "text" : "url" in other ? "an address" : "addresses"}
            </button>
          )}
        </span>
        <button type="submit" class="button primary">
          Classify
        </button>
      </div>
    </form>
  );
}

function nameOf(subject: Typed): string {
  if ("url" in subject) return "An address to fetch.";
  if (!("urls" in subject)) return "text" in subject ? "Plain text." : "HTML.";
  const skipped = subject.skipped > 0 ? `, and ${countOf(subject.skipped, "line")} without one` : "";
  return `${formatNumber(subject.urls.length)} addresses to fetch${skipped}.`;
}
