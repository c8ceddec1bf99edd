import type { ComponentChildren, VNode } from "preact";
import { shortAddress, webUrl } from "../text/addresses.js";

/** A link to a page on the web, or plain text where the address is none. Without children it shows the address. */
export function OutsideLink({ address, children }: { address?: string; children?: ComponentChildren }): VNode {
  const url = webUrl(address);
  const content = children || <bdi dir="ltr">{shortAddress(address ?? "")}</bdi>;
  if (!url) return <span>{content}</span>;
  return (
    <a href={url.href} target="_blank" rel="noreferrer nofollow">
      {content}
    </a>
  );
}
