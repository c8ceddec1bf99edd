import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { FileSetQuery } from "../api/categories-api.js";
import { type CategorySet, categoriesApi } from "../api/categories-api.js";
import { checkSize } from "../api/check-size.js";
import { navigate } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { FirstRows, useUploadPreview } from "../batch/first-rows.js";
import { TableFields, withFieldNames } from "../batch/table-fields.js";
import { Checkbox } from "../components/checkbox.js";
import { FileButton } from "../components/file-button.js";
import { Form } from "../components/form.js";
import { TopicsField } from "../components/topics-field.js";
import { countOf, formatBytes } from "../text/format.js";
import { setLink } from "./set-link.js";

export function NewSetForm(): VNode {
  const { server, topics } = useSession();
  const [file, setFile] = useState<File>();
  const [settings, setSettings] = useState<Partial<FileSetQuery>>({});
  const preview = useUploadPreview(file, settings);
  const [under, setUnder] = useState<string[]>([]);
  const usesDirectory = !file && topics.pages > 0;

  function choose(chosen: File | undefined): void {
    setSettings({ fetch: settings.fetch });
    setFile(chosen);
  }

  async function create(): Promise<CategorySet> {
    if (usesDirectory) return categoriesApi.fromDirectory(under[0]);
    if (!file) throw new Error("Choose a file. The directory has no pages yet.");
    checkSize(file, server.details?.limits.uploadBytes);
    return categoriesApi.fromFile(file, settings).catch(({ message }: Error) => {
      throw new Error(withFieldNames(message));
    });
  }

  return (
    <Form
      submitLabel={usesDirectory ? "Use the directory's pages" : "Read the file"}
      onSubmit={async () => navigate(setLink(await create()))}
    >
      <div class="drop-zone stack tight">
        <p>
          <strong>{file ? <bdi>{file.name}</bdi> : "Drop a file of pages here"}</strong>{" "}
          {file && (
            <>
              <span class="muted">{formatBytes(file.size)}</span>{" "}
              <button type="button" class="link" onClick={() => choose(undefined)}>
                Remove
              </button>
            </>
          )}
        </p>
        <p class="muted fine">Texts, HTML or addresses, a row each: CSV, Excel, JSON Lines, Parquet or WARC</p>
        <FileButton onFile={choose} />
      </div>
      {file && (
        <div class="stack tight">
          <FirstRows load={preview} />
          <Checkbox checked={settings.fetch === false} onChange={(on) => setSettings({ ...settings, fetch: !on })}>
            Fetch nothing: use only the pages in the file
          </Checkbox>
          <TableFields settings={settings} preview={preview.value} onChange={setSettings} />
        </div>
      )}
      {usesDirectory && (
        <div class="stack tight">
          <p>
            Or use the directory's {countOf(topics.pages, "page")}.{" "}
            <span class="muted">They are copied, and the directory keeps its own topics.</span>
          </p>
          <TopicsField label="Only those under a topic" single chosen={under} onChange={setUnder} />
        </div>
      )}
    </Form>
  );
}
