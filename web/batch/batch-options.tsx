import type { VNode } from "preact";
import type { UploadQuery } from "../api/types.js";
import { Checkbox } from "../components/checkbox.js";

export type BatchSettings = Partial<UploadQuery>;

interface Props {
  settings: BatchSettings;
  hasFile: boolean;
  /** The directory keeps only the results of its own model. */
  mayStore: boolean;
  onChange(settings: BatchSettings): void;
}

export function BatchOptions({ settings, hasFile, mayStore, onChange }: Props): VNode {
  const flag = (name: "store" | "site" | "keepColumns", label: string): VNode => (
    <Checkbox checked={settings[name] ?? false} onChange={(checked) => onChange({ ...settings, [name]: checked })}>
      {label}
    </Checkbox>
  );
  return (
    <div class="stack tight">
      {mayStore && flag("store", "Add the pages to the directory")}
      {flag("site", "Judge each site by a few of its pages (slower)")}
      {hasFile && flag("keepColumns", "Keep my columns in the download")}
      {hasFile && (
        <Checkbox checked={settings.fetch === false} onChange={(checked) => onChange({ ...settings, fetch: !checked })}>
          Fetch nothing: use only the pages in the file
        </Checkbox>
      )}
    </div>
  );
}
