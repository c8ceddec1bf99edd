/**
 * Has a double click press a button once: its second half would land on whatever the first put in that place.
 * A button that is harmless to press again and again says so with `data-repeats`.
 */
export function ignoreDoubleClicks(): void {
  const ignore = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target as Element).closest("button:not([data-repeats]), [role=option]")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", ignore, { capture: true });
  addEventListener("mousedown", ignore, { capture: true });
}
