import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { keepPreference, readPreference } from "../api/preferences.js";
import { Icon } from "../components/icon.js";
import { useLabels } from "../labels/use-labels.js";

const PREFERS_DARK = matchMedia("(prefers-color-scheme: dark)");

export function ThemeButton(): VNode {
  const labels = useLabels();
  const [chosen, setChosen] = useState(readPreference("theme"));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? "system";
  }, [chosen]);
  const [system, setSystem] = useState<string>();
  useLayoutEffect(() => {
    const follow = (): void => setSystem(PREFERS_DARK.matches ? "dark" : "light");
    follow();
    PREFERS_DARK.addEventListener("change", follow);
    return () => PREFERS_DARK.removeEventListener("change", follow);
  }, []);
  const other = (chosen ?? system) === "dark" ? "light" : "dark";

  function toggle(): void {
    // Choosing the system's own theme goes back to following the system.
    const choice = other === system ? undefined : other;
    keepPreference("theme", choice);
    setChosen(choice);
  }

  const label = other === "dark" ? labels.darkTheme : labels.lightTheme;
  return (
    <button type="button" class="button quiet" aria-label={label} title={label} onClick={toggle}>
      <Icon name={other === "dark" ? "moon" : "sun"} />
    </button>
  );
}
