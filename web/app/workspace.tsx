import type { VNode } from "preact";
import { api } from "../api/api.js";
import type { ServerInfo } from "../api/types.js";
import { Loaded } from "../components/loaded.js";
import { UndoBar } from "../components/undo-bar.js";
import { useLoad } from "../hooks/use-load.js";
import { Footer } from "./footer.js";
import type { Place } from "./navigation.js";
import { SessionContext } from "./session.js";
import { Topics } from "./topics.js";
import type { View } from "./views.js";

interface Props {
  server: ServerInfo;
  view: View;
  place: Place;
  language: string;
  onLanguage(language: string): void;
}

/** A view, with the taxonomy that all views name their topics by. */
export function Workspace({ server, view, place, language, onLanguage }: Props): VNode {
  const known = server.nameLanguages.find((code) => code === language);
  const taxonomy = useLoad(async () => new Topics(await api.taxonomy({ names: known })), [known, view.path]);
  return (
    <Loaded load={taxonomy} keepsValue>
      {(topics) => (
        <SessionContext.Provider value={{ server, topics, refreshTopics: taxonomy.reload }}>
          <div class="view stack">
            <UndoBar place={place}>
              <view.Body place={place} />
            </UndoBar>
          </div>
          <Footer language={language} onLanguage={onLanguage} />
        </SessionContext.Provider>
      )}
    </Loaded>
  );
}
