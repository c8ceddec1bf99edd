import type { VNode } from "preact";
import type { UploadQuery } from "../api/types.js";
import { Checkbox } from "../components/checkbox.js";

export type BatchSettings = Partial<UploadQuery>;

interface Props {
  settings: BatchSettings;
  hasFile: boolean;
  /** Whether the server has asked for one of the table's fields. */
  needsField: boolean;
  onChange(settings: BatchSettings): void;
}

const TABLE_FIELDS = [
  ["urlColumn", "Column of addresses"],
  ["textColumn", "Column of text"],
  ["htmlColumn", "Column of HTML"],
  ["sheet", "Sheet"],
  ["encoding", "Encoding"],
] as const;

/** A message of the readers, with this form's fields in place of the command's flags. */
export function withFieldNames(message: string): string {
  return message.replace(/--([a-z]+)(-column)?/g, (flag, word: string, column?: string) => {
    const field = TABLE_FIELDS.find(([name]) => name === (column ? `${word}Column` : word));
    return field ? `the field “${field[1]}”` : flag;
  });
}

export function BatchOptions({ settings, hasFile, needsField, onChange }: Props): VNode {
  const flag = (name: "store" | "site" | "keepColumns", label: string): VNode => (
    <Checkbox checked={settings[name] ?? false} onChange={(checked) => onChange({ ...settings, [name]: checked })}>
      {label}
    </Checkbox>
  );
  return (
    <div class="stack tight">
      {flag("store", "Add the pages to the directory")}
      {flag("site", "Judge each site by a few of its pages (slower)")}
      {hasFile && flag("keepColumns", "Carry my other columns into the CSV")}
      {hasFile && (
        <Checkbox checked={settings.fetch === false} onChange={(checked) => onChange({ ...settings, fetch: !checked })}>
          Fetch nothing: use only the pages in the file
        </Checkbox>
      )}
      {hasFile && (
        <details open={needsField || undefined}>
          <summary>How to read the table</summary>
          <div class="field-grid">
            {TABLE_FIELDS.map(([name, label]) => (
              <label key={name} class="field">
                {label}
                <input
                  type="text"
                  dir="auto"
                  placeholder="automatic"
                  value={settings[name] ?? ""}
                  onInput={(event) => onChange({ ...settings, [name]: event.currentTarget.value })}
                />
              </label>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
