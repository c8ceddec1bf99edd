import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { leave, loadAccess } from "../api/access.js";
import { keepPreference, readPreference } from "../api/preferences.js";
import { TOKEN_REFUSED } from "../api/request.js";
import { Loaded } from "../components/loaded.js";
import { useLoad } from "../hooks/use-load.js";
import { useWindowEvent } from "../hooks/use-window-event.js";
import { Header } from "./header.js";
import { navigate, usePlace } from "./navigation.js";
import { NotFound } from "./not-found.js";
import { SignIn } from "./sign-in.js";
import { mayOpen, menuOf, VIEWS } from "./views.js";
import { Workspace } from "./workspace.js";

export function App(): VNode {
  const place = usePlace();
  const access = useLoad(loadAccess);
  useWindowEvent(TOKEN_REFUSED, access.reload);
  useWindowEvent("hashchange", access.reload);
  // Signing out in another tab signs out this one too, even if it was waiting in the history.
  const leaveIfSignedOut = (): void => {
    if (access.value?.tokenRequired && access.value.authorized && !readPreference("token")) leave();
  };
  useWindowEvent("storage", leaveIfSignedOut);
  useWindowEvent("pageshow", leaveIfSignedOut);

  const [names, setNames] = useState(place.query.get("names") ?? readPreference("names"));
  function chooseNames(language: string): void {
    keepPreference("names", language);
    setNames(language);
  }

  const server = access.value;
  const menu = server ? menuOf(server) : [];
  const view = place.view === "" ? menu[0] : VIEWS.find(({ path }) => path === place.view);
  const isSignIn = place.view === "sign-in";
  const isKnown = view !== undefined || place.view === "" || isSignIn;

  useEffect(() => {
    if (isSignIn && server?.authorized) navigate("/", { replace: true });
  }, [isSignIn, server]);

  // As after loading a page, the keyboard and screen readers start at the new view's top.
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    const isInUse = main.current?.contains(document.activeElement);
    if (place.isOwn && !isInUse) main.current?.focus({ preventScroll: true });
  }, [place]);

  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <Header server={server} menu={menu} current={view} />
      <main ref={main} tabIndex={-1}>
        <Loaded load={access} keepsValue>
          {(server) => {
            if (!isKnown) return <NotFound />;
            if (!view || !mayOpen(view, server)) return <SignIn server={server} onSignIn={access.reload} />;
            return (
              <Workspace
                key={server.authorized}
                server={server}
                view={view}
                place={place}
                names={names}
                onNames={chooseNames}
              />
            );
          }}
        </Loaded>
      </main>
    </>
  );
}
