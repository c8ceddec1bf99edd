import type { DiscoveredPages, Discovery, MappedPage } from "../../train/discovery/discovery.js";
import { counted, percent, tallies, whole } from "../figures.js";
import { type Content, type Html, html, pageName, tile } from "./html.js";

const MAP = { width: 1200, height: 760, margin: 44 };
/** Of a name on the map: about how wide a letter is, and how high a line. */
const LETTER = { width: 8.6, height: 19 };
/** Hues this far apart never repeat, and the first few lie furthest from each other. */
const GOLDEN_ANGLE = 137.508;
/** Where a name may stand, in lines below its group's middle. */
const NAME_SHIFTS = [0, 1, -1, 2, -2];

interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

export function discoverySentence({ pages, groups }: Discovery): string {
  return `${counted(pages, "page")} fell into ${counted(groups.length, "group")} by what they mean.`;
}

export function discoverySections(discovery: Discovery): Html {
  const { pages, groups, outliers, leftOut } = discovery;
  const unread = Object.values(leftOut).reduce((sum, count) => sum + count, 0);
  const cards = groups.map((group, at) =>
    card(
      group,
      at,
      pages,
      group.name,
      html`<p class="keywords">${group.keywords.map((word) => html`<bdi>${word}</bdi> `)}</p>`,
    ),
  );
  return html`<dl class="tiles">
    ${tile("Pages", whole(pages), "with text to read")}
    ${tile("Groups", whole(groups.length), `the largest has ${counted(groups[0]!.rows.length, "page")}`)}
    ${tile("Set aside", whole(outliers.rows.length), "like no group")}
    ${unread > 0 && tile("Left out", whole(unread), tallies(leftOut))}</dl>
    ${mapSection(discovery)}
    <h2 class="apart">The groups, with their most typical pages</h2>
    <div class="groups">${cards}${outliers.rows.length > 0 && card(outliers, undefined, pages, "Set aside", false)}</div>`;
}

function card(
  { rows, examples }: DiscoveredPages,
  group: number | undefined,
  all: number,
  name: string,
  about: Content,
): Html {
  return html`<section id="${anchorOf(group)}" style="${colourOf(group)}">
    <h3><span class="key"></span>${group !== undefined && `${group + 1}. `}<bdi>${name}</bdi></h3>
    <small>${counted(rows.length, "page")}, ${percent(rows.length / all)}</small>${about}
    <ul>${examples.map((page) => html`<li>${pageName(page)}</li>`)}</ul></section>`;
}

function mapSection({ map, groups, pages }: Discovery): Html {
  const radius = Math.max(3, Math.min(9, 130 / Math.sqrt(map.length)));
  const dot = (page: MappedPage): Html =>
    html`<circle cx="${xOf(page)}" cy="${yOf(page)}" r="${radius}"><title>${page.title ?? page.url ?? `row ${page.row}`}</title></circle>`;
  const members = (group: number | undefined): MappedPage[] => map.filter((page) => page.group === group);
  const layer = (group: number | undefined): Html =>
    html`<g class="dots" style="${colourOf(group)}">${members(group).map(dot)}</g>`;
  const taken: Box[] = [];
  const names = groups.map(
    ({ name }, group) => members(group).length > 0 && nameOn(members(group), group, name, taken),
  );
  return html`<section><h2>Map</h2>
    <p class="lede">Each dot is a page${map.length < pages && `, of a sample of ${whole(map.length)} different ones`}, and grey ones are set aside.
    Pages that lie close are alike; long distances mean little. Point at a dot for its title, or follow a name to its group.</p>
    <div class="scroll" tabindex="0"><svg class="map" viewBox="0 0 ${MAP.width} ${MAP.height}" role="group" aria-label="The pages, coloured by group">
    <rect class="plot" width="${MAP.width}" height="${MAP.height}" rx="8"/>
    <g aria-hidden="true">${[undefined, ...groups.keys()].map(layer)}</g>${names}</svg></div></section>`;
}

/** A group's name near its middle, or only its number where earlier names leave no room. */
function nameOn(pages: readonly MappedPage[], group: number, name: string, taken: Box[]): Html {
  const middle = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1]!;
  const [x, ys] = [middle(pages.map(xOf)), pages.map(yOf)];
  const [top, centre] = [Math.min(...ys), middle(ys)];
  // A name would hide most of a small group.
  const y = centre - top < 3 * LETTER.height ? top - LETTER.height : centre;
  const choices = [`${group + 1}. ${name}`, `${group + 1}`].flatMap((text) => {
    const width = LETTER.width * (text.length + 1);
    const inside = Math.max(width / 2, Math.min(MAP.width - width / 2, x));
    return NAME_SHIFTS.map((shift) => ({ text, width, x: inside, y: y + shift * LETTER.height }));
  });
  const isFree = (box: Box): boolean =>
    taken.every(
      (other) =>
        Math.abs(box.y - other.y) >= LETTER.height || Math.abs(box.x - other.x) >= (box.width + other.width) / 2,
    );
  const box = choices.find(isFree) ?? choices[NAME_SHIFTS.length]!;
  taken.push(box);
  return html`<a href="#${anchorOf(group)}" aria-label="${name}"><text x="${box.x}" y="${box.y}">${box.text}</text></a>`;
}

function xOf({ x }: MappedPage): number {
  return MAP.margin + x * (MAP.width - 2 * MAP.margin);
}

function yOf({ y }: MappedPage): number {
  return MAP.margin + y * (MAP.height - 2 * MAP.margin);
}

function anchorOf(group: number | undefined): string {
  return group === undefined ? "set-aside" : `group-${group + 1}`;
}

/** Lightness takes turns too, for those who cannot tell some hues apart. */
function colourOf(group: number | undefined): string {
  if (group === undefined) return "--group: #8d95a3";
  return `--group: oklch(${[60, 74, 67][group % 3]}% 0.16 ${Math.round(255 + group * GOLDEN_ANGLE) % 360})`;
}
