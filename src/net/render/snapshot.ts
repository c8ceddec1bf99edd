import type { CDPSession } from "playwright-core";
import type { Box } from "../../core/page/layout.js";

const STYLES = [
  "visibility",
  "opacity",
  "overflow-x",
  "overflow-y",
  "position",
  "color",
  "background-color",
  "background-image",
  "font-family",
  "font-size",
  "font-weight",
] as const;

/** A node of the tree that the browser drew, in which shadow trees stand in their hosts. */
export interface DrawnNode {
  /** An earlier node, or -1. */
  readonly parent: number;
  readonly kind: "element" | "text" | "other";
  /** In lower case. */
  readonly name: string;
  readonly text: string;
  /** Names and values in turn. */
  readonly attributes: readonly string[];
  /** Undefined for a node that takes no place on the page. */
  readonly box: Box | undefined;
  style(name: (typeof STYLES)[number]): string;
}

export interface Snapshot {
  /** In document order. */
  readonly nodes: readonly DrawnNode[];
  readonly width: number;
  readonly height: number;
}

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;

/** Asks the browser, not the page, so that no script can change the answer. */
export async function takeSnapshot(session: CDPSession): Promise<Snapshot> {
  const { documents, strings } = await session.send("DOMSnapshot.captureSnapshot", { computedStyles: [...STYLES] });
  const { nodes, layout, documentURL, contentWidth = 0, contentHeight = 0 } = documents[0]!;
  const string = (index: number | undefined): string => strings[index ?? -1] ?? "";
  if (string(documentURL).startsWith("chrome-error:")) throw new Error("The browser showed an error page.");
  const places = new Map(layout.nodeIndex.map((node, place) => [node, place]));
  const generated = new Set(nodes.pseudoType?.index);
  const drawn = (nodes.parentIndex ?? []).map((parent, node): DrawnNode => {
    const type = generated.has(node) ? undefined : nodes.nodeType?.[node];
    const place = places.get(node) ?? -1;
    const [x = 0, y = 0, width = 0, height = 0] = layout.bounds[place]?.map(Math.round) ?? [];
    return {
      parent,
      kind: type === ELEMENT_NODE ? "element" : type === TEXT_NODE ? "text" : "other",
      name: string(nodes.nodeName?.[node]).toLowerCase(),
      text: string(nodes.nodeValue?.[node]),
      attributes: nodes.attributes?.[node]?.map(string) ?? [],
      // Adding 0 turns -0, which JSON would lose, into 0.
      box: place < 0 ? undefined : { x: x + 0, y: y + 0, width, height },
      style: (name) => string(layout.styles[place]?.[STYLES.indexOf(name)]),
    };
  });
  return { nodes: drawn, width: contentWidth, height: contentHeight };
}
