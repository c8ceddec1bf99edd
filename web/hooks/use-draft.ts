import { useState } from "preact/hooks";

/** State that belongs to one object, and starts afresh with the next. Unlike a new `key`, it leaves the focus alone. */
export function useDraft<Value>(owner: object, initial: Value): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState<{ owner: object; value: Value }>();
  return [draft?.owner === owner ? draft.value : initial, (value): void => setDraft({ owner, value })];
}
