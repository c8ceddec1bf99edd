import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { checkSize } from "../api/check-size.js";
import { jobsApi } from "../api/jobs-api.js";
import { navigate, type Place } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { ModelPicker, useModelChoice } from "../categories/model-picker.js";
import { AddressLines } from "../components/address-lines.js";
import { FileButton } from "../components/file-button.js";
import { Form } from "../components/form.js";
import { formatBytes } from "../text/format.js";
import { BatchOptions, type BatchSettings } from "./batch-options.js";
import { FirstRows, useUploadPreview } from "./first-rows.js";
import { TableFields, withFieldNames } from "./table-fields.js";

export function BatchForm({ place }: { place: Place }): VNode {
  const { server, topics } = useSession();
  const [file, setFile] = useState<File>();
  const [pasted, setPasted] = useState("");
  const [settings, setSettings] = useState<BatchSettings>({ store: true, keepColumns: true });
  const preview = useUploadPreview(file, settings);
  const choice = useModelChoice(place);
  const model = choice.set?.id;

  /** The columns, sheet and encoding of one file say nothing of the next. */
  function choose(chosen: File | undefined): void {
    const { store, site, keepColumns, fetch } = settings;
    setSettings({ store, site, keepColumns, fetch });
    setFile(chosen);
  }

  async function start(): Promise<void> {
    if (!file && !pasted.trim()) throw new Error("Choose a file, or paste some addresses.");
    const upload = file ?? new File([pasted], "Pasted list");
    checkSize(upload, server.details?.limits.uploadBytes);
    const { store, site } = settings;
    const query = file ? settings : { store, site, inputFormat: "urls" as const };
    const asked = { ...query, names: topics.language, explain: true, ...(model && { model, store: false }) };
    const job = await jobsApi.startBatch(upload, asked).catch(({ message }: Error) => {
      const isShown = file && message === preview.value?.problem?.message;
      throw new Error(isShown ? "The file cannot be read yet: see the note under it." : withFieldNames(message));
    });
    navigate(`/batch/${job.id}`);
  }

  return (
    <Form submitLabel="Start" onSubmit={start}>
      <div class="drop-zone stack tight">
        {file ? (
          <p>
            <strong>
              <bdi>{file.name}</bdi>
            </strong>{" "}
            <span class="muted">{formatBytes(file.size)}</span>{" "}
            <button type="button" class="link" onClick={() => choose(undefined)}>
              Remove
            </button>
          </p>
        ) : (
          <p>
            <strong>Drop a file here</strong>
          </p>
        )}
        <p class="muted fine">A list of addresses, CSV, Excel, JSON Lines, Parquet or WARC</p>
        <FileButton onFile={choose} />
      </div>
      {file && <FirstRows load={preview} />}
      {file && <TableFields settings={settings} preview={preview.value} onChange={setSettings} />}
      {!file && (
        <AddressLines
          label="Or paste addresses"
          placeholder={"example.org\nhttps://example.com/news"}
          value={pasted}
          onChange={setPasted}
        />
      )}
      <ModelPicker choice={choice} />
      <BatchOptions settings={settings} mayStore={!model} hasFile={file !== undefined} onChange={setSettings} />
    </Form>
  );
}
