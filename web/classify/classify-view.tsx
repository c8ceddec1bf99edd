import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { withQuery } from "../api/with-query.js";
import { navigate, type Place } from "../app/navigation.js";
import { ModelPicker, useModelChoice } from "../categories/model-picker.js";
import { OwnTopics } from "../categories/own-topics.js";
import { Notice } from "../components/notice.js";
import { ViewHeading } from "../components/view-heading.js";
import { AddressList } from "./address-list.js";
import { Answer } from "./answer.js";
import { ClassifyForm, type Entry } from "./classify-form.js";
import { EXAMPLES } from "./examples.js";
import { linkOf, type Question, questionOf, readingsOf } from "./subject-of.js";

export function ClassifyView({ place }: { place: Place }): VNode {
  const [entry, setEntry] = useState<Entry>({ typed: "" });
  const [asked, setAsked] = useState<{ question?: Question; turn: number }>({ turn: 0 });
  /** What the form has just asked, on its way through an address that may not hold it. */
  const pending = useRef<Question | undefined>(undefined);
  const choice = useModelChoice(place);
  const model = choice.set?.id;
  const turn = `${asked.turn} ${model}`;
  const urls = place.query.getAll("url");

  useLayoutEffect(() => {
    const linked = questionOf(place.query);
    const isText = linked && "text" in linked;
    // Another site's link must not make the server fetch anything, so an address from outside waits for a click.
    const question = pending.current ?? (isText || place.isOwn ? linked : undefined);
    if (!pending.current) setEntry({ typed: isText ? linked.text : place.query.getAll("url").join("\n"), isText });
    pending.current = undefined;
    setAsked(({ turn }) => ({ question, turn: turn + 1 }));
  }, [place]);

  function ask(question: Question): void {
    pending.current = question;
    if (question instanceof File) setEntry({ typed: "" });
    navigate(linkOf(question, model) ?? withQuery("/classify", { model }));
  }

  function tryExample(typed: string): void {
    setEntry({ typed });
    ask(readingsOf(typed)[0]!);
  }

  return (
    <OwnTopics set={choice.set}>
      <div class="row spread">
        <ViewHeading title="What is this page about?" />
        <ModelPicker choice={choice} />
      </div>
      <ClassifyForm entry={entry} onEnter={setEntry} onAsk={ask} />
      {asked.question && "urls" in asked.question ? (
        <AddressList key={turn} urls={asked.question.urls} />
      ) : asked.question ? (
        <Answer key={turn} subject={asked.question} />
      ) : urls.length > 0 ? (
        <Notice>
          This link names {urls.length > 1 ? "addresses" : "an address"}. Press Classify to fetch{" "}
          {urls.length > 1 ? "them" : "it"}.
        </Notice>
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
    </OwnTopics>
  );
}
