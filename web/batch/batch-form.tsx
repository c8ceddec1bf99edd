import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { checkSize } from "../api/check-size.js";
import { jobsApi } from "../api/jobs-api.js";
import { navigate } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { AddressLines } from "../components/address-lines.js";
import { FileButton } from "../components/file-button.js";
import { Form } from "../components/form.js";
import { formatBytes } from "../text/format.js";
import { BatchOptions, type BatchSettings, withFieldNames } from "./batch-options.js";

export function BatchForm(): VNode {
  const { server, topics } = useSession();
  const [file, setFile] = useState<File>();
  const [pasted, setPasted] = useState("");
  const [settings, setSettings] = useState<BatchSettings>({ store: true });
  const [needsField, setNeedsField] = useState(false);

  async function start(): Promise<void> {
    if (!file && !pasted.trim()) throw new Error("Choose a file, or paste some addresses.");
    const upload = file ?? new File([pasted], "Pasted list");
    checkSize(upload, server.details?.limits.uploadBytes);
    const { store, site } = settings;
    const query = file ? settings : { store, site, inputFormat: "urls" as const };
    const job = await jobsApi.startBatch(upload, { ...query, names: topics.language }).catch((error: Error) => {
      const message = withFieldNames(error.message);
      if (message === error.message) throw error;
      setNeedsField(true);
      throw new Error(message);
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
            <button type="button" class="link" onClick={() => setFile(undefined)}>
              Remove
            </button>
          </p>
        ) : (
          <p>
            <strong>Drop a file here</strong>
          </p>
        )}
        <p class="muted fine">A list of addresses, CSV, Excel, JSON Lines, Parquet or WARC</p>
        <FileButton onFile={setFile} />
      </div>
      {!file && (
        <AddressLines
          label="Or paste addresses"
          placeholder={"example.org\nhttps://example.com/news"}
          value={pasted}
          onChange={setPasted}
        />
      )}
      <BatchOptions settings={settings} hasFile={file !== undefined} needsField={needsField} onChange={setSettings} />
    </Form>
  );
}
