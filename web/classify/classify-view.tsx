import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Subject } from "../api/api.js";
import { navigate, type Place } from "../app/navigation.js";
import { Notice } from "../components/notice.js";
import { ViewHeading } from "../components/view-heading.js";
import { Answer } from "./answer.js";
import { ClassifyForm } from "./classify-form.js";
import { EXAMPLES } from "./examples.js";
import { linkOf, subjectOf } from "./subject-of.js";

export function ClassifyView({ place }: { place: Place }): VNode {
  const [typed, setTyped] = useState("");
  const [asked, setAsked] = useState<{ subject?: Subject; turn: number }>({ turn: 0 });
  /** A file or long text, on its way to an address that cannot hold it. */
  const unlinked = useRef<Subject | undefined>(undefined);
  const url = place.query.get("url");
  const text = place.query.get("text");

  useLayoutEffect(() => {
    // Another site's link must not make the server fetch anything, so an address from outside waits for a click.
    const linked = url ? (place.isOwn ? { url } : undefined) : text ? { text } : undefined;
    const subject = unlinked.current ?? linked;
    if (!unlinked.current) setTyped(url ?? text ?? "");
    unlinked.current = undefined;
    setAsked(({ turn }) => ({ subject, turn: turn + 1 }));
  }, [place, url, text]);

  function ask(subject: Subject): void {
    const link = linkOf(subject);
    if (!link) unlinked.current = subject;
    if (subject instanceof File) setTyped("");
    navigate(link ?? "/classify");
  }

  function tryExample(content: string): void {
    setTyped(content);
    ask(subjectOf(content));
  }

  return (
    <>
      <ViewHeading title="What is this page about?" />
      <ClassifyForm typed={typed} onType={setTyped} onAsk={ask} />
      {asked.subject ? (
        <Answer key={asked.turn} subject={asked.subject} />
      ) : url ? (
        <Notice>This link names an address. Press Classify to fetch it.</Notice>
      ) : (
        <div class="row">
          <span class="muted">Or try an example:</span>
          {EXAMPLES.map(({ label, content }) => (
            <button key={label} type="button" class="button small" onClick={() => tryExample(content)}>
              {label}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
