import type { VNode } from "preact";
import type { UploadPreview } from "../api/jobs-api.js";
import type { UploadQuery } from "../api/types.js";

const FIELDS = {
  urlColumn: "Column of addresses",
  textColumn: "Column of text",
  htmlColumn: "Column of HTML",
  sheet: "Sheet",
  encoding: "Encoding",
} as const;

export type TableSettings = Pick<Partial<UploadQuery>, keyof typeof FIELDS>;

const ENCODINGS = {
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1256": "Arabic and Persian",
  shift_jis: "Japanese",
  gb18030: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
};

/** A message of the server, with this form's fields in place of the API's parameters. */
export function withFieldNames(message: string): string {
  return message.replace(/the parameter (\w+)/g, (words, name: string) =>
    Object.hasOwn(FIELDS, name) ? `the field “${FIELDS[name as keyof TableSettings]}”` : words,
  );
}

interface Props<Settings> {
  settings: Settings;
  preview: UploadPreview | undefined;
  onChange(settings: Settings): void;
}

/** Opens by itself when the file cannot be read without one of its fields. */
export function TableFields<Settings extends TableSettings>({ settings, preview, onChange }: Props<Settings>): VNode {
  const names = preview?.columns.map(({ name }) => name) ?? [];
  // Of two columns with one name, the second is known only by its number.
  const columns = names.map((name, at) => [names.indexOf(name) === at ? name : String(at + 1), name] as const);
  const sheets = preview?.sheets?.map((name) => [name, name] as const);
  const hasChoice = Object.keys(FIELDS).some((name) => settings[name as keyof TableSettings]);

  function select(name: keyof TableSettings, choices: (readonly [string, string])[], undone?: TableSettings): VNode {
    const chosen = settings[name] ?? "";
    const isListed = chosen === "" || choices.some(([value]) => value === chosen);
    return (
      <label class="field">
        {FIELDS[name]}
        <select
          value={chosen}
          onChange={({ currentTarget }) => onChange({ ...settings, ...undone, [name]: currentTarget.value })}
        >
          <option value="">Automatic</option>
          {(isListed ? choices : [...choices, [chosen, chosen]]).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <details open={hasChoice || preview?.problem?.message.includes("the parameter") || undefined}>
      <summary>How to read the table</summary>
      <div class="field-grid">
        {sheets && select("sheet", sheets, { urlColumn: "", textColumn: "", htmlColumn: "" })}
        {select("urlColumn", columns)}
        {select("textColumn", columns)}
        {select("htmlColumn", columns)}
        {!sheets && (
          <label class="field">
            {FIELDS.encoding}
            <input
              type="text"
              list="encodings"
              placeholder="UTF-8"
              value={settings.encoding ?? ""}
              onInput={({ currentTarget }) => onChange({ ...settings, encoding: currentTarget.value })}
            />
          </label>
        )}
        <datalist id="encodings">
          {Object.entries(ENCODINGS).map(([name, label]) => (
            <option key={name} value={name} label={label} />
          ))}
        </datalist>
      </div>
    </details>
  );
}
