import type { VNode } from "preact";
import { api } from "../api/api.js";
import { useAction } from "../hooks/use-action.js";
import { ErrorNotice } from "./error-notice.js";

interface Props {
  host: string;
  isHidden: boolean;
  onChange(): void;
}

/** Keeps a site from visitors, or ends that. */
export function HideButton({ host, isHidden, onChange }: Props): VNode {
  const { run, busy, error } = useAction();
  const toggle = (): Promise<void> => (isHidden ? api.unhide(host) : api.hide(host)).then(onChange);
  return (
    <>
      <button type="button" class="button small quiet" aria-busy={busy} onClick={() => run(toggle)}>
        {isHidden ? "Stop hiding" : "Hide"}
        <span class="unseen"> {host}</span>
      </button>
      <ErrorNotice error={error} />
    </>
  );
}
