import type { VNode } from "preact";
import { leave } from "../api/access.js";
import { keepPreference } from "../api/preferences.js";
import type { ServerInfo } from "../api/types.js";
import { Icon } from "../components/icon.js";
import { useLabels } from "../labels/use-labels.js";
import { publicLink } from "./language.js";
import { ThemeButton } from "./theme-button.js";
import type { View } from "./views.js";

interface Props {
  server: ServerInfo | undefined;
  menu: readonly View[];
  current: View | undefined;
}

export function Header({ server, menu, current }: Props): VNode {
  const labels = useLabels();
  const publicNames: Record<string, string> = { directory: labels.directory, submit: labels.submitSite };
  function signOut(): void {
    keepPreference("token", undefined);
    leave();
  }
  return (
    <header class="masthead">
      <a class="brand" href={server?.authorized ? "/" : publicLink("/")}>
        <img src="/icon.svg" alt="" width="30" height="30" />
        webtaxon
      </a>
      {menu.length > 0 && (
        <nav class="menu" aria-label={labels.menu}>
          {menu.map((view) => (
            <a
              key={view.path}
              href={view.isPublic ? publicLink(`/${view.path}`) : `/${view.path}`}
              aria-current={view === current ? "page" : undefined}
            >
              <Icon name={view.icon} />
              {publicNames[view.path] ?? view.label}
            </a>
          ))}
        </nav>
      )}
      <div class="row push">
        {server?.public && !server.authorized && (
          <a class="button quiet" href="/sign-in">
            {labels.signIn}
          </a>
        )}
        {server?.tokenRequired && server.authorized && (
          <button type="button" class="button quiet" onClick={signOut}>
            Sign out
          </button>
        )}
        <ThemeButton />
      </div>
    </header>
  );
}
