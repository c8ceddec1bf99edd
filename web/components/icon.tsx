import type { VNode } from "preact";

const PATHS = {
  tag: "M4 4h7l9 9-7 7-9-9zM8.5 8.5h.01",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  tree: "M3 12h4M20 6H7v9.5h5M20 12h-8v7h8",
  check: "M4 13l5 5L20 7",
  web: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  shapes: "M7.5 3.5l4 7h-8zM14 4h6.5v6.5H14zM7.5 14a3.3 3.3 0 100 6.6 3.3 3.3 0 000-6.6zM17.2 14v6.5M14 17.2h6.5",
  plus: "M12 5v14M5 12h14",
  close: "M7 7l10 10M17 7L7 17",
  search: "M11 4a7 7 0 100 14 7 7 0 000-14zM16 16l5 5",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  download: "M12 4v12M7 11l5 5 5-5M4 20h16",
  moon: "M20 14a8 8 0 11-10-10 7 7 0 0010 10z",
  sun: "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
