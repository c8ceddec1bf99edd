import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Coverage } from "../api/types.js";
import { extentOf } from "../text/scopes.js";

const LABELS = { page: "Page", host: "Host", site: "With subdomains" };

interface Props {
  choices: readonly Coverage[];
  chosen: Coverage;
  onChoose(choice: Coverage): void;
  /** Follows the legend. */
  children?: ComponentChildren;
}

/** Says what a correction will cover, and lets that be changed. */
export function ScopeChoice({ choices, chosen, onChoose, children }: Props): VNode {
  const name = useId();
  return (
    <fieldset class="scope-choice">
      <legend>The correction covers {children}</legend>
      {choices.map((choice) => (
        <label key={choice.scope} class="checkbox">
          <input type="radio" name={name} checked={choice === chosen} onChange={() => onChoose(choice)} />
          <span>{LABELS[choice.scope]}</span>
        </label>
      ))}
      <p class="muted fine whole-line" aria-live="polite">
        {extentOf(chosen)}
      </p>
    </fieldset>
  );
}
