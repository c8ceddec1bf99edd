import type { Box } from "../../core/page/layout.js";

export interface Outline extends Box {
  readonly caption: string;
  /** As CSS writes it. */
  readonly colour: string;
}

/** Draws captioned boxes over a page. They stand in a shadow tree, out of reach of the page's styles. */
export function outlineScript(outlines: readonly Outline[]): string {
  return `{
    const host = document.documentElement.appendChild(document.createElement("div"));
    host.style.cssText = "all: initial !important; position: absolute !important; left: 0 !important; top: 0 !important; z-index: 2147483647 !important";
    const layer = host.attachShadow({ mode: "closed" });
    for (const { x, y, width, height, caption, colour } of ${JSON.stringify(outlines)}) {
      const box = layer.appendChild(document.createElement("div"));
      box.style.cssText = "position: absolute; outline: 2px solid; outline-offset: 1px";
      Object.assign(box.style, { left: x + "px", top: y + "px", width: width + "px", height: height + "px", color: colour });
      const label = box.appendChild(document.createElement("div"));
      label.style.cssText = "position: absolute; left: -3px; padding: 0 3px; font: 11px/13px sans-serif; white-space: nowrap; color: white";
      Object.assign(label.style, { top: y < 16 ? "100%" : "-15px", background: colour });
      label.textContent = caption;
    }
  }`;
}
