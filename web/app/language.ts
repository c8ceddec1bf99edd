import { useEffect, useState } from "preact/hooks";
import { keepPreference, readPreference } from "../api/preferences.js";
import { type Query, withQuery } from "../api/with-query.js";
import { LABELS } from "../labels/use-labels.js";
import type { Place } from "./navigation.js";

/** By the link that opened the app, or by the reader. Without one, the browser's languages decide. */
let chosen = [new URLSearchParams(location.search).get("names")?.toLowerCase(), readPreference("names")].find((code) =>
  LABELS.has(code ?? ""),
);

/** A link to a public view, which opens in the chosen language for whoever is given it. */
export function publicLink(path: string, query: Query = {}): string {
  return withQuery(path, { ...query, names: chosen });
}

/** The reader's language, and the function that chooses another. A public view's address always has the choice. */
export function useLanguage(place: Place, isPublic: boolean): [language: string, choose: (language: string) => void] {
  const [choice, setChoice] = useState(chosen);
  useEffect(() => {
    const url = new URL(location.href);
    if (!choice || !(isPublic || place.query.has("names")) || url.searchParams.get("names") === choice) return;
    url.searchParams.set("names", choice);
    history.replaceState(history.state, "", url.href.replaceAll("%2F", "/"));
  }, [place, isPublic, choice]);

  function choose(language: string): void {
    keepPreference("names", language);
    chosen = language;
    setChoice(language);
  }

  const wished = navigator.languages.map((tag) => tag.split("-")[0]!).find((code) => LABELS.has(code));
  return [choice ?? wished ?? "en", choose];
}
