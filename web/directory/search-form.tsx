import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TaxonomyTopic } from "../api/types.js";
import { navigate } from "../app/navigation.js";
import { Icon } from "../components/icon.js";
import { useKeys } from "../hooks/use-keys.js";
import { useLabels } from "../labels/use-labels.js";
import { directoryLink } from "./directory-link.js";

export function SearchForm({ q, topic }: { q: string; topic: TaxonomyTopic | undefined }): VNode {
  const labels = useLabels();
  const [typed, setTyped] = useState(q);
  useLayoutEffect(() => setTyped(q), [q]);
  const input = useRef<HTMLInputElement>(null);
  useKeys({ "/": () => input.current?.select() });

  function search(event: Event): void {
    event.preventDefault();
    navigate(directoryLink({ topic: topic?.id, q: typed.trim() }));
  }

  return (
    <search>
      <form class="search" onSubmit={search}>
        <input
          ref={input}
          type="search"
          dir={typed ? "auto" : undefined}
          maxLength={1000}
          aria-label={labels.searchBox}
          placeholder={topic ? labels.searchIn(topic.label) : labels.searchAll}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button type="submit" class="button primary" aria-label={labels.search}>
          <Icon name="search" />
        </button>
      </form>
    </search>
  );
}
