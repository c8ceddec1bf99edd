import type { ComponentChildren, VNode } from "preact";
import type { Load } from "../hooks/use-load.js";
import { ErrorNotice } from "./error-notice.js";
import { Skeleton } from "./skeleton.js";

interface Props<Value> {
  load: Load<Value>;
  /** Whether the last answer stays in sight while the next one loads, and when that fails. */
  keepsValue?: boolean;
  label?: string;
  children(value: Value): ComponentChildren;
}

/** The loading, failed or finished state of a load. */
export function Loaded<Value>({ load, keepsValue, label, children }: Props<Value>): VNode {
  const { value, error, loading, reload } = load;
  const showsValue = value !== undefined && (keepsValue || (!loading && !error));
  return (
    <>
      {(showsValue || !loading) && <ErrorNotice error={error} onRetry={reload} />}
      {showsValue ? children(value) : loading && <Skeleton label={label} />}
    </>
  );
}
