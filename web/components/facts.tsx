import type { ComponentChildren, VNode } from "preact";

/** Named values in a row. Those without a value are left out. */
export function Facts({ facts, large }: { facts: Record<string, ComponentChildren>; large?: boolean }): VNode {
  return (
    <dl class={large ? "facts large" : "facts"}>
      {Object.entries(facts)
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
