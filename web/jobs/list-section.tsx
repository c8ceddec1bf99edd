import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** The part of the address that says what is listed. */
  choice: string;
  children: ComponentChildren;
}

/** A list under a job's charts. A link that changes it would leave the reader at the top of the page. */
export function ListSection({ title, choice, children }: Props): VNode {
  const section = useRef<HTMLElement>(null);
  const shown = useRef(choice);
  useEffect(() => {
    if (shown.current !== choice) section.current?.scrollIntoView();
    shown.current = choice;
  }, [choice]);
  return (
    <section ref={section} class="card stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
