import { escapeAttribute, escapeText } from "entities/escape";
import type { Layout, TextRun } from "../../core/page/layout.js";
import { RAW_TEXT, VOID } from "../../core/page/scan-protocol.js";
import { TAG_FLAGS, tagId } from "../../core/page/tags.js";
import { RENDER_LIMITS } from "./limits.js";
import type { DrawnNode, Snapshot } from "./snapshot.js";
import { CANVAS, type Surroundings, surroundingsInside, textRunOf } from "./surroundings.js";

const PLAIN_NAME = /^[a-z][\w:.-]*$/i;
/** The browser has had the last word on what these say. */
const SETTLED_ATTRIBUTES = ["style", "hidden"];
/** The page reader takes no text from inside these. */
const OPAQUE_TAGS = ["svg", "template"];

interface Open {
  readonly node: number;
  readonly name: string;
  readonly endTag: string;
  readonly around: Surroundings;
  /** What becomes of the nodes inside. */
  readonly content: "shown" | "raw" | "dropped";
}

/** Writes the drawn tree as HTML in which the page reader finds the same text, and one run for each text node. */
export function layoutOfSnapshot({ nodes, width, height }: Snapshot): Layout {
  const html: string[] = [];
  const runs: TextRun[] = [];
  const open: Open[] = [{ node: -1, name: "", endTag: "", around: CANVAS, content: "shown" }];
  for (const [index, node] of nodes.entries()) {
    while (open.length > 1 && open.at(-1)!.node !== node.parent) html.push(open.pop()!.endTag);
    const parent = open.at(-1)!;
    if (node.kind === "element" && parent.content === "shown") {
      const element = openElement(index, node, parent);
      html.push(`<${element.name}${attributesOf(node)}>`);
      open.push(element);
    } else if (node.kind !== "text") {
      open.push({ ...parent, node: index, endTag: "", content: parent.content === "shown" ? "shown" : "dropped" });
    } else if (parent.content === "raw") {
      html.push(rawText(parent.name, node.text));
    } else if (parent.content === "shown") {
      const run = textRunOf(node, parent.around, width);
      if (run.characters > 0) runs.push(run);
      html.push(
        run.visible || run.characters === 0 ? escapeText(node.text) : `<span hidden>${escapeText(node.text)}</span>`,
      );
    }
  }
  while (open.length > 0) html.push(open.pop()!.endTag);
  return { version: 1, html: html.join(""), width: RENDER_LIMITS.windowWidth, height, runs };
}

function openElement(index: number, node: DrawnNode, parent: Open): Open {
  const name = PLAIN_NAME.test(node.name) ? node.name : "span";
  const flags = TAG_FLAGS[tagId(name)] ?? 0;
  return {
    node: index,
    name,
    endTag: flags & VOID ? "" : `</${name}>`,
    around: surroundingsInside(node, parent.around),
    content: flags & RAW_TEXT ? "raw" : OPAQUE_TAGS.includes(name) ? "dropped" : "shown",
  };
}

function attributesOf({ attributes }: DrawnNode): string {
  let written = "";
  for (let at = 0; at < attributes.length; at += 2) {
    const name = attributes[at]!;
    if (!PLAIN_NAME.test(name) || SETTLED_ATTRIBUTES.includes(name)) continue;
    written += ` ${name}="${escapeAttribute(attributes[at + 1]!)}"`;
  }
  return written;
}

/** Scripts are kept for their JSON-LD, in which `\u003c` means the same and cannot end the element. */
function rawText(element: string, text: string): string {
  if (element === "script") return text.replaceAll("<", "\\u003c");
  return element === "title" ? escapeText(text) : "";
}
