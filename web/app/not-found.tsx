import type { VNode } from "preact";
import { ViewHeading } from "../components/view-heading.js";

export function NotFound(): VNode {
  return (
    <div class="view narrow">
      <ViewHeading title="Nothing here">
        The address may be mistyped or out of date. Go to the <a href="/">front page</a>.
      </ViewHeading>
    </div>
  );
}
