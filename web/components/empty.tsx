import type { ComponentChildren, VNode } from "preact";
import { Icon, type IconName } from "./icon.js";

/** Says why there is nothing to show, and what would change that. */
export function Empty({
  icon,
  title,
  children,
}: {
  icon: IconName;
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="empty">
      <Icon name={icon} />
      <h2>{title}</h2>
      <p class="muted">{children}</p>
    </div>
  );
}
