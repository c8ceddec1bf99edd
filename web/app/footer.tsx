import type { VNode } from "preact";
import { LABELS, useLabels } from "../labels/use-labels.js";
import { languageName } from "../text/languages.js";
import { useSession } from "./session.js";

export function Footer({ language, onLanguage }: { language: string; onLanguage(language: string): void }): VNode {
  const { server } = useSession();
  const labels = useLabels();
  return (
    <footer class="colophon row">
      <label class="row">
        {labels.languageChoice}
        <select value={language} onChange={(event) => onLanguage(event.currentTarget.value)}>
          {[...LABELS.keys()].map((code) => (
            <option key={code} value={code} lang={code}>
              {languageName(code, code)}
            </option>
          ))}
        </select>
      </label>
      <span class="push">webtaxon {server.details?.version}</span>
    </footer>
  );
}
