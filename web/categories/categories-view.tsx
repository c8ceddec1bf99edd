import type { VNode } from "preact";
import type { Place } from "../app/navigation.js";
import { ViewHeading } from "../components/view-heading.js";
import { NewSetForm } from "./new-set-form.js";
import { SetList } from "./set-list.js";
import { SetView } from "./set-view.js";

export function CategoriesView({ place: { item, query } }: { place: Place }): VNode {
  if (item) return <SetView key={item} id={item} query={query} />;
  return (
    <>
      <ViewHeading title="Your own categories">
        Give some pages, name what you are looking for or let it be discovered, and label a few to get a classifier.
      </ViewHeading>
      <div class="split reversed">
        <NewSetForm />
        <SetList />
      </div>
    </>
  );
}
