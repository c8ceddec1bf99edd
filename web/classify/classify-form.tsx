import type { VNode } from "preact";
import type { Subject } from "../api/api.js";
import { FileButton } from "../components/file-button.js";
import { subjectOf } from "./subject-of.js";

interface Props {
  typed: string;
  onType(typed: string): void;
  onAsk(subject: Subject): void;
}

export function ClassifyForm({ typed, onType, onAsk }: Props): VNode {
  const subject = typed.trim() ? subjectOf(typed) : undefined;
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
        onInput={(event) => onType(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && submit(event)}
      />
      <div class="row">
        <FileButton onFile={onAsk} />
        <span class="muted push fine">
          {subject && ("url" in subject ? "An address to fetch" : isProse ? "Plain text" : "HTML")}
        </span>
        <button type="submit" class="button primary">
          Classify
        </button>
      </div>
    </form>
  );
}
