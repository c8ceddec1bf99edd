import { useState } from "preact/hooks";
import { useWindowEvent } from "../hooks/use-window-event.js";

export interface Place {
  /** The first two segments of the path. */
  view: string;
  item: string;
  query: URLSearchParams;
  /** False where the address came from outside: typed, or a link that somebody sent. */
  isOwn: boolean;
}

export function navigate(href: string, { replace = false } = {}): void {
  const isSame = href === location.pathname + location.search;
  history[replace || isSame ? "replaceState" : "pushState"]({ isOwn: true }, "", href);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Has plain links move within the app, without loading it anew. */
export function followLinks(): void {
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest("a");
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
    const href = link?.getAttribute("href");
    if (!isPlain || !href?.startsWith("/") || link?.target) return;
    event.preventDefault();
    navigate(href);
    scrollTo(0, 0);
  });
}

export function usePlace(): Place {
  const [place, setPlace] = useState(currentPlace);
  useWindowEvent("popstate", () => setPlace(currentPlace()));
  return place;
}

function currentPlace(): Place {
  const [, view = "", item = ""] = location.pathname.split("/");
  return { view, item, query: new URLSearchParams(location.search), isOwn: history.state?.isOwn === true };
}
