import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { leave, loadAccess } from "../api/access.js";
import { readPreference } from "../api/preferences.js";
import { TOKEN_REFUSED } from "../api/request.js";
import { Loaded } from "../components/loaded.js";
import { useLoad } from "../hooks/use-load.js";
import { useWindowEvent } from "../hooks/use-window-event.js";
import { ENGLISH } from "../labels/english.js";
import { LABELS, LabelsContext } from "../labels/use-labels.js";
import { directionOf } from "../text/languages.js";
import { Header } from "./header.js";
import { useLanguage } from "./language.js";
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

  const server = access.value;
  const menu = server ? menuOf(server) : [];
  const view = place.view === "" ? menu[0] : VIEWS.find(({ path }) => path === place.view);
  const isSignIn = place.view === "sign-in";
  const isKnown = view !== undefined || place.view === "" || isSignIn;

  // A visitor's whole page is in their language. The owner's is in English, but for the content of a public view.
  const isVisitor = server?.public === true && !server.authorized;
  const isPublic = view ? view.isPublic === true && (isVisitor || server?.authorized === true) : isVisitor && !isSignIn;
  const [language, chooseLanguage] = useLanguage(place, isPublic);
  const frame = isVisitor ? LABELS.get(language)! : ENGLISH;
  const content = isPublic ? LABELS.get(language)! : ENGLISH;
  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: frame.language, dir: directionOf(frame.language) });
  }, [frame]);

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
    <LabelsContext.Provider value={frame}>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        {frame.skip}
      </button>
      <Header server={server} menu={menu} current={view} />
      <main ref={main} tabIndex={-1} lang={content.language} dir={directionOf(content.language)}>
        <LabelsContext.Provider value={content}>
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
                  language={language}
                  onLanguage={chooseLanguage}
                />
              );
            }}
          </Loaded>
        </LabelsContext.Provider>
      </main>
    </LabelsContext.Provider>
  );
}
