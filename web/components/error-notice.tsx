import type { VNode } from "preact";
import { Notice } from "./notice.js";

export function ErrorNotice({ error, onRetry }: { error?: { message: string }; onRetry?(): void }): VNode | null {
  if (!error) return null;
  return (
    <Notice tone="bad">
      <p>{error.message}</p>
      {onRetry && (
        <button type="button" class="button small" onClick={onRetry}>
          Try again
        </button>
      )}
    </Notice>
  );
}
