import { decodeHTML } from "entities/decode";
import { asciiText, utf8Text } from "../platform.js";
import { GREATER_THAN, LESS_THAN } from "./ascii-codes.js";
import { type Attributes, nameHash } from "./attributes.js";
import { MAX_DECLARATIONS, MAX_EMBEDDED_BYTES, MAX_METADATA_BYTES } from "./limits.js";

/** What a page says about itself. Strings are empty where it says nothing. */
export interface Metadata {
  title: string;
  description: string;
  keywords: string;
  /** The declared language tag, as written. */
  language: string;
  /** Open Graph and schema.org types, lower-cased. */
  types: string[];
  /** The content of `rating` meta tags. */
  rating: string;
  base: string;
  canonical: string;
  /** Where a meta refresh leads, as written. */
  refresh: string;
  /** The sources of a frameset's frames, as written. */
  frames: string[];
  /** The text inside `<noscript>`, which is no part of `Page.text`. */
  noscript: string;
}

const CONTENT = nameHash("content");
const HREF = nameHash("href");
const HTTP_EQUIV = nameHash("http-equiv");
const ITEMTYPE = nameHash("itemtype");
const LANG = nameHash("lang");
const NAME = nameHash("name");
const PROPERTY = nameHash("property");
const REL = nameHash("rel");
const SRC = nameHash("src");
const TYPE = nameHash("type");
const XML_LANG = nameHash("xml:lang");

const META_NAMES = new Set(
  (
    "description og:description twitter:description og:title twitter:title keywords news_keywords " +
    "og:type og:locale content-language rating refresh"
  ).split(" "),
);
const JSON_LD_TYPE = /"@type"\s{0,9}:[\s[]{0,40}"([\w:/.]{1,60})"/g;
const JSON_LD_HEADLINE = /"(?:headline|name)"\s{0,9}:\s{0,9}("(?:[^"\\]|\\.){1,2000}")/;
const JSON_LD_DESCRIPTION = /"(?:description|articleBody)"\s{0,9}:\s{0,9}("(?:[^"\\]|\\.){1,9000}")/;
/** A refresh after 100 seconds or more is a time-out, not a redirect. */
const REFRESH_TARGET = /^\d{0,2}(?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']*)/i;

export function emptyMetadata(): Metadata {
  return {
    title: "",
    description: "",
    keywords: "",
    language: "",
    types: [],
    rating: "",
    base: "",
    canonical: "",
    refresh: "",
    frames: [],
    noscript: "",
  };
}

export function collapseSpace(text: string): string {
  // Lone spaces, which are nearly all, need no replacing.
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

/** Gathers what a page says about itself, from the tags that the scanner hands over. */
export class MetadataReader {
  private readonly metadata = emptyMetadata();
  private readonly metas = new Map<string, string>();
  private readonly jsonLd: Uint8Array[] = [];
  private jsonLdBytesLeft = MAX_EMBEDDED_BYTES;
  private noscriptBytesLeft = MAX_EMBEDDED_BYTES;

  /** `start` and `end` bound the content of a raw-text element. */
  readTag(name: string, tag: Attributes, start: number, end: number): void {
    const { metadata } = this;
    switch (name) {
      case "meta":
        this.readMeta(tag);
        break;
      case "script":
        if (tag.startsWith(TYPE, "application/ld+json")) this.readJsonLd(tag.bytes, start, end);
        break;
      case "link":
        if (tag.startsWith(REL, "canonical")) metadata.canonical ||= attribute(tag, HREF);
        break;
      case "title":
        metadata.title ||= decodeHTML(utf8Text(tag.bytes, start, Math.min(end, start + MAX_METADATA_BYTES))).trim();
        break;
      case "html":
        metadata.language ||= attribute(tag, LANG) || attribute(tag, XML_LANG);
        break;
      case "base":
        metadata.base ||= attribute(tag, HREF);
        break;
      case "frame":
        if (metadata.frames.length < MAX_DECLARATIONS && attribute(tag, SRC)) metadata.frames.push(attribute(tag, SRC));
        break;
      default:
        this.readNoscript(tag.bytes, start, end);
    }
  }

  readMicrodata(tag: Attributes): void {
    this.addType(attribute(tag, ITEMTYPE));
  }

  /** What has been read so far. Reading may go on afterwards. */
  finish(): Metadata {
    const { types, frames } = this.metadata;
    const metadata = Object.assign(emptyMetadata(), this.metadata, { types: [...types], frames: [...frames] });
    const meta = (...names: string[]): string => names.map((name) => this.metas.get(name)).find(Boolean) ?? "";
    metadata.title = collapseSpace(
      metadata.title || meta("og:title", "twitter:title") || this.findInJsonLd(JSON_LD_HEADLINE),
    );
    metadata.description = collapseSpace(
      meta("description", "og:description", "twitter:description") || this.findInJsonLd(JSON_LD_DESCRIPTION),
    );
    metadata.keywords = collapseSpace(meta("keywords", "news_keywords"));
    metadata.language ||= meta("content-language", "og:locale");
    metadata.rating = meta("rating");
    metadata.refresh = REFRESH_TARGET.exec(meta("refresh"))?.[1]?.trim() ?? "";
    metadata.noscript = collapseSpace(metadata.noscript);
    if (meta("og:type")) this.addType(`og:${meta("og:type")}`, metadata);
    return metadata;
  }

  private readMeta(tag: Attributes): void {
    const name = (tag.value(NAME, 40) ?? tag.value(PROPERTY, 40) ?? tag.value(HTTP_EQUIV, 40))?.toLowerCase();
    if (name === undefined || !META_NAMES.has(name)) return;
    const earlier = this.metas.get(name);
    // A page may carry both a general rating and the RTA label.
    if (name === "rating" && earlier)
      this.metas.set(name, `${earlier} ${attribute(tag, CONTENT)}`.slice(0, MAX_METADATA_BYTES));
    else if (!earlier) this.metas.set(name, attribute(tag, CONTENT));
  }

  /** Searched, not parsed: much JSON-LD is invalid, and parsing it all would cost more than reading the page. */
  private readJsonLd(bytes: Uint8Array, start: number, end: number): void {
    const json = bytes.subarray(start, Math.min(end, start + this.jsonLdBytesLeft));
    if (json.length === 0) return;
    this.jsonLdBytesLeft -= json.length;
    this.jsonLd.push(json);
    for (const match of asciiText(json).matchAll(JSON_LD_TYPE)) this.addType(match[1]!);
  }

  private findInJsonLd(field: RegExp): string {
    const quoted = field.exec(this.jsonLd.map((json) => utf8Text(json)).join("\n"))?.[1];
    try {
      return quoted ? decodeHTML(JSON.parse(collapseSpace(quoted))).slice(0, MAX_METADATA_BYTES) : "";
    } catch {
      return "";
    }
  }

  private readNoscript(bytes: Uint8Array, start: number, end: number): void {
    const length = Math.min(end - start, this.noscriptBytesLeft);
    // Most hold only a lazily loaded image or a tracker's frame.
    if (length === 0 || isOneImageOrFrame(bytes.subarray(start, end))) return;
    this.noscriptBytesLeft -= length;
    const markup = utf8Text(bytes, start, start + length);
    this.metadata.noscript += ` ${decodeHTML(markup.replace(/<style[^<]*|<[^<>]*>?/gi, " "))}`;
  }

  private addType(declared: string, { types }: Metadata = this.metadata): void {
    const type = declared.slice(declared.lastIndexOf("/") + 1).toLowerCase();
    if (type && types.length < MAX_DECLARATIONS && !types.includes(type)) types.push(type);
  }
}

function attribute(tag: Attributes, name: number): string {
  return tag.value(name, MAX_METADATA_BYTES)?.trim() ?? "";
}

function isOneImageOrFrame(markup: Uint8Array): boolean {
  const opensOne = markup[0] === LESS_THAN && asciiText(markup, 1, 2).toLowerCase() === "i";
  if (!opensOne) return false;
  const end = markup.indexOf(GREATER_THAN);
  return end < 0 || end >= markup.length - "</iframe>".length - 2;
}
