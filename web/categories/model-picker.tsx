import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type CategorySet, categoriesApi } from "../api/categories-api.js";
import type { Place } from "../app/navigation.js";
import { useLoad } from "../hooks/use-load.js";
import type { NamedSet } from "./own-topics.js";
import { numberIn } from "./set-link.js";

export interface ModelChoice {
  /** None for the directory's model. Its id is the API's `model`. */
  set: NamedSet | undefined;
  /** Those that have a model, once they are known. */
  sets: readonly CategorySet[] | undefined;
  choose(id: number | undefined): void;
}

/** The model that the address names with `?model=`. Choosing another changes the address, but clears no form. */
export function useModelChoice(place: Place): ModelChoice {
  const [chosen, setChosen] = useState<{ place: Place; id: number | undefined }>();
  const id = chosen?.place === place ? chosen.id : numberIn(place.query.get("model"));
  const sets = useLoad(categoriesApi.sets).value?.filter(({ categories }) => categories.length > 0);

  function choose(id: number | undefined): void {
    const url = new URL(location.href);
    if (id) url.searchParams.set("model", String(id));
    else url.searchParams.delete("model");
    history.replaceState(history.state, "", url);
    setChosen({ place, id });
  }

  return { set: id ? (sets?.find((set) => set.id === id) ?? { id, categories: [] }) : undefined, sets, choose };
}

/** Shows nothing while there is nothing to choose. */
export function ModelPicker({ choice: { set, sets, choose } }: { choice: ModelChoice }): VNode | null {
  const id = set?.id;
  if (id === undefined && !sets?.length) return null;
  return (
    <label class="inline-field">
      Model
      <select value={id ?? ""} onChange={(event) => choose(numberIn(event.currentTarget.value))}>
        <option value="">The directory's topics</option>
        {sets?.map((set) => (
          <option key={set.id} value={set.id}>
            {set.name} ({set.categories.length} categories)
          </option>
        ))}
        {id !== undefined && !sets?.some((set) => set.id === id) && (
          <option value={id}>{sets ? "A set that has no model" : "Loading…"}</option>
        )}
      </select>
    </label>
  );
}
