import type { VNode } from "preact";

interface Props {
  label: string;
  placeholder: string;
  required?: boolean;
  value: string;
  onChange(value: string): void;
}

export function AddressLines({ label, onChange, ...rest }: Props): VNode {
  return (
    <label class="field">
      <span>
        {label} <span class="muted">one a line</span>
      </span>
      <textarea
        {...rest}
        class="mono"
        rows={4}
        spellcheck={false}
        autocapitalize="off"
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
