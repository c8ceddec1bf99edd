import type { VNode } from "preact";
import { ViewHeading } from "../components/view-heading.js";
import { useLabels } from "../labels/use-labels.js";
import { publicLink } from "./language.js";

export function NotFound(): VNode {
  const labels = useLabels();
  return (
    <div class="view narrow">
      <ViewHeading title={labels.nothingHere}>
        {labels.badLink} <a href={publicLink("/")}>{labels.frontPage}</a>
      </ViewHeading>
    </div>
  );
}
