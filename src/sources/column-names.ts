import type { SourceOptions } from "./source.js";

export const ROLES = ["url", "html", "text", "title", "id", "label"] as const;
export type Role = (typeof ROLES)[number];

/** As `columnKey` spells them, the likeliest first. */
const NAMES: Record<Role, readonly string[]> = {
  url: words(`url urls uri website websites weburl websiteurl pageurl siteurl targeturi homepage webpage webaddress
    domain domains domainname hostname host site sites link links href web www siteweb sitioweb paginaweb webseite
    domeniu dominio domaine domena сайт 网址 网站`),
  html: words("html rawhtml pagehtml htmlcontent pagesource"),
  text: words(`text texts plaintext pagetext fulltext rawtext maintext bodytext articletext cleantext extractedtext content
    contents rawcontent pagecontent markdown body texto texte текст 文本`),
  title: words("title pagetitle headline titlu titulo titre titel"),
  id: words("id"),
  label: words(`labels label category categories class classes topic topics tags tag target sentiment categorie
    categoria kategorie eticheta etiqueta clasa`),
};

/** A name whatever its case, accents, spaces and punctuation: `Web-Site ` gives `website`. */
export function columnKey(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** How well a name fits a role: 0 is best, and infinity not at all. */
export function nameRank(name: string, role: Role): number {
  const rank = NAMES[role].indexOf(columnKey(name));
  if (rank >= 0) return rank;
  const mentionsAddress = role === "url" && /(?:^|[\s_.(-])(?:url|website|domain|homepage)(?:$|[\s_)-])/i.test(name);
  return mentionsAddress ? NAMES.url.length : Number.POSITIVE_INFINITY;
}

/** The column that the user named for a role. */
export function chosenColumn(options: SourceOptions, role: Role): string | undefined {
  return options[`${role}Column`];
}

/** Whether a cell names a column that makes a table worth reading: addresses, HTML or text. */
export function isHeaderName(cell: string, options: SourceOptions): boolean {
  if (cell.length > 80) return false;
  const key = columnKey(cell);
  return (["url", "html", "text"] as const).some((role) => {
    const chosen = chosenColumn(options, role);
    return NAMES[role].includes(key) || (chosen !== undefined && /\D/.test(chosen) && columnKey(chosen) === key);
  });
}

function words(list: string): string[] {
  return list.split(/\s+/).map(columnKey);
}
