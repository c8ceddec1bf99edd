import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

/** A view's heading, which also names the browser's tab and its history. */
export function ViewHeading({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  useEffect(() => {
    document.title = `${title} · webtaxon`;
  }, [title]);
  return (
    <div class="view-heading">
      <h1>
        <bdi>{title}</bdi>
      </h1>
      {children && <p class="muted">{children}</p>}
    </div>
  );
}
