import type { ComponentChildren, VNode } from "preact";

interface Props {
  tone?: "good" | "warning" | "bad";
  children: ComponentChildren;
}

export function Notice({ tone, children }: Props): VNode {
  return (
    <div class="notice" data-tone={tone} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}
