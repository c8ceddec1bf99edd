import { type DefaultTreeAdapterMap, parse } from "parse5";

type Node = DefaultTreeAdapterMap["node"];

const UNSHOWN = new Set("iframe noembed noframes noscript script style svg template textarea title xmp".split(" "));

/** The text of a page by parse5, which follows the HTML standard. `breaks` says which tags part two words. */
export function browserText(html: string, breaks: (tag: string) => boolean = () => false): string {
  let text = "";
  const pending: (Node | string)[] = [parse(html)];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    if (typeof node === "string") text += node;
    else if ("value" in node) text += node.value;
    else if ("childNodes" in node) {
      const gap = breaks(node.nodeName) ? " " : "";
      pending.push(gap, ...(UNSHOWN.has(node.nodeName) ? [] : node.childNodes.toReversed()), gap);
    }
  }
  return text;
}
