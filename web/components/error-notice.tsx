import type { VNode } from "preact";
import { useLabels } from "../labels/use-labels.js";
import { Notice } from "./notice.js";

export function ErrorNotice({
  error,
  onRetry,
}: {
  error?: { message: string; code?: string };
  onRetry?(): void;
}): VNode | null {
  const labels = useLabels();
  if (!error) return null;
  const { errors } = labels;
  return (
    <Notice tone="bad">
      <p>{errors ? (errors[error.code ?? ""] ?? errors.other) : error.message}</p>
      {onRetry && (
        <button type="button" class="button small" onClick={onRetry}>
          {labels.tryAgain}
        </button>
      )}
    </Notice>
  );
}
