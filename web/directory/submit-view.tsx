import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/api.js";
import type { Place } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { Form } from "../components/form.js";
import { Notice } from "../components/notice.js";
import { TopicsField } from "../components/topics-field.js";
import { ViewHeading } from "../components/view-heading.js";
import { useLabels } from "../labels/use-labels.js";
import { shortAddress } from "../text/addresses.js";

export function SubmitView({ place }: { place: Place }): VNode {
  const { topics } = useSession();
  const labels = useLabels();
  const [url, setUrl] = useState("");
  const [chosen, setChosen] = useState(place.query.getAll("topic").filter((id) => topics.get(id)));
  const [note, setNote] = useState("");
  const [received, setReceived] = useState<string>();

  async function submit(): Promise<void> {
    setReceived(undefined);
    const receipt = await api.submit({ url, topic: chosen[0], note: note.trim() || undefined });
    setReceived(receipt.url);
    setUrl("");
    setChosen([]);
    setNote("");
  }

  return (
    <div class="narrow stack">
      <ViewHeading title={labels.submitSite}>{labels.submitIntro}</ViewHeading>
      {received && <Notice tone="good">{labels.received(shortAddress(received))}</Notice>}
      <Form submitLabel={labels.submit} onSubmit={submit}>
        <label class="field">
          {labels.address}
          <input
            type="text"
            dir="ltr"
            inputMode="url"
            autocapitalize="off"
            spellcheck={false}
            placeholder="example.org"
            required
            value={url}
            onInput={(event) => setUrl(event.currentTarget.value)}
          />
        </label>
        <TopicsField label={labels.optionalCategory} single chosen={chosen} onChange={setChosen} />
        <label class="field">
          {labels.optionalNote}
          <textarea
            dir="auto"
            rows={3}
            maxLength={500}
            value={note}
            onInput={(event) => setNote(event.currentTarget.value)}
          />
        </label>
      </Form>
    </div>
  );
}
