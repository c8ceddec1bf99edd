const list = (items: string) =>
  `<ul>${items
    .split(",")
    .map((item) => `<li><a href="/${encodeURIComponent(item)}">${item}</a></li>`)
    .join("")}</ul>`;

export const ASTRONOMY =
  "Astronomers pointed the telescope at a distant galaxy and measured the light of its stars. " +
  "The observatory found a planet in orbit, a comet and a nebula, and NASA will send a spacecraft.";

/** A page whose parts no tag or class name gives away. */
export function newsPage({
  story = ASTRONOMY,
  footer = "Copyright © 2024 The Daily Example. All rights reserved.",
} = {}) {
  return `<!doctype html><meta charset="utf-8"><title>The Daily Example</title>
    <style>.a ul { display: flex; gap: 2em; list-style: none } .c { font-size: 11px; background: #eee }</style>
    <div class="a">${list("Home,News,About us,Contact,Help")}</div>
    <div class="b"><h1>A night at the observatory</h1>${`<p>${story}</p>`.repeat(4)}</div>
    <div class="c"><p>${footer}</p></div>`;
}
