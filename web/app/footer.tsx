import type { VNode } from "preact";
import { languageName } from "../text/languages.js";
import { useSession } from "./session.js";

export function Footer({ onNames }: { onNames(language: string): void }): VNode {
  const { server, topics } = useSession();
  return (
    <footer class="colophon row">
      {server.nameLanguages.length > 1 && (
        <label class="row">
          Topic names in
          <select value={topics.language} onChange={(event) => onNames(event.currentTarget.value)}>
            {server.nameLanguages.map((code) => (
              <option key={code} value={code} lang={code}>
                {languageName(code, code)}
              </option>
            ))}
          </select>
        </label>
      )}
      <span class="push">webtaxon {server.details?.version}</span>
    </footer>
  );
}
