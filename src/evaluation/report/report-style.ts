/** Blue and orange stay apart for the colour-blind, in light and in dark. */
export const REPORT_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --plot: #f8f9fb; --line: #dde1e8; --text: #1a202b; --quiet: #566072;
  --right: #1f5fc4; --soft: #93b4e8; --wrong: #c8500a; --on-strong: #fff; --note: #fff6e5;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #0f1319; --card: #181d26; --plot: #131820; --line: #2f3846; --text: #e7eaf0; --quiet: #a0aabb;
    --right: #74abff; --soft: #3d5f95; --wrong: #ff9c55; --on-strong: #0f1319; --note: #2b2416;
  }
}
* { box-sizing: border-box; }
body {
  max-width: 1280px; margin: 0 auto; padding: 40px clamp(12px, 3vw, 28px) 64px;
  background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; print-color-adjust: exact;
}
h1 { margin: 0; font-size: 30px; line-height: 1.25; letter-spacing: -0.02em; overflow-wrap: anywhere; }
h2 { margin: 0; font-size: 19px; }
h2.apart { margin: 36px 0 12px; }
h3 { margin: 26px 0 6px; font-size: 15px; }
a { color: var(--right); }
small { display: block; color: var(--quiet); font-size: 13px; font-weight: 400; }
.brand { margin: 0; color: var(--right); font-weight: 650; }
.lede { max-width: 100ch; margin: 4px 0 18px; color: var(--quiet); }
section, .tiles div { padding: clamp(14px, 2vw, 24px); border: 1px solid var(--line); border-radius: 12px; background: var(--card); }
section, .notes { margin: 16px 0; }
.scroll { overflow-x: auto; }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(160px, 1fr)); gap: 16px; margin: 16px 0; }
.tiles dt { color: var(--quiet); }
.tiles dd { margin: 0; }
.tiles b { font-size: 32px; line-height: 1.25; letter-spacing: -0.02em; }
.notes { padding: 12px 20px 12px 38px; border-radius: 12px; background: var(--note); overflow-wrap: anywhere; }
.beside { display: flex; flex-wrap: wrap; gap: 8px 56px; align-items: start; }
.beside > div { flex: 1 1 300px; min-width: 0; max-width: 520px; }
.beside h3 { margin-top: 8px; }

table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 10px; border-bottom: 1px solid var(--line); font-weight: 400; text-align: right; }
th:first-child { padding-left: 0; text-align: left; }
thead th { color: var(--quiet); font-size: 13px; font-weight: 600; white-space: nowrap; }
tbody tr:last-child > * { border-bottom: 0; }
tbody tr:hover { background: var(--plot); }
.pairs { width: auto; min-width: min(100%, 560px); }
.pairs tr > :nth-child(2), .classes th:nth-child(n + 3), .levels th, .mistakes tr > :nth-child(-n + 3) { text-align: left; }
.classes td:nth-child(n + 3), .levels td { width: 22%; }
.classes tbody tr > * { padding-block: 3px; }
.classes tbody tr:nth-last-child(-n + 2) > * { font-weight: 650; }
.mistakes tbody tr > * { padding-block: 8px; vertical-align: top; }
.mistakes tbody th { width: 56%; min-width: 240px; overflow-wrap: anywhere; }
.mistakes td:nth-child(3) { color: var(--wrong); }
.title { display: block; }
.candidates tbody tr > * { padding-block: 8px; white-space: nowrap; }
.candidates tr > :nth-child(2) { width: 30%; min-width: 160px; text-align: center; }
.meter { display: flex; gap: 10px; align-items: center; }
.meter span { flex: 1; min-width: 48px; height: 8px; overflow: hidden; border-radius: 4px; background: var(--line); }
.meter i { display: block; height: 100%; background: var(--right); }
.meter .soft { background: var(--soft); }
.span { position: relative; height: 16px; border-inline: 1px solid var(--line); }
.span i { position: absolute; top: 6px; height: 4px; border-radius: 2px; background: var(--soft); }
.span b { position: absolute; top: 2px; width: 12px; height: 12px; margin-left: -6px; border-radius: 50%; background: var(--right); }
.shares { min-width: 640px; table-layout: fixed; }
.shares tbody tr > * { padding-block: 3px; }
.shares tbody th { overflow-wrap: anywhere; }
.shares tbody th small { display: inline; }
.shares thead th:first-child { width: 36%; }
.shares thead th:nth-child(3), .shares thead th:nth-child(4) { width: 9%; }
.shares thead th:last-child { width: 140px; }
.shares thead th:nth-child(2) { text-align: left; }
.shares td:last-child { color: var(--quiet); white-space: nowrap; }
.bar { position: relative; height: 16px; border-left: 1px solid var(--quiet); }
.bar i { display: block; height: 100%; border-radius: 0 3px 3px 0; background: var(--soft); }
.bar b { position: absolute; top: 4px; height: 8px; border-inline: 1px solid var(--text);
  background: linear-gradient(var(--text), var(--text)) center / 100% 1px no-repeat; }
details { border-top: 1px solid var(--line); }
details .scroll { margin-bottom: 12px; }
summary { padding: 6px 0; cursor: pointer; overflow-wrap: anywhere; }
summary small { display: inline; }
.tag { margin-left: 4px; padding: 1px 8px; border: 1px solid var(--line); border-radius: 10px; color: var(--quiet); font-size: 12px; }
.tag.best, .tabs input:checked + label { border-color: var(--right); background: var(--right); color: var(--on-strong); }

.tabs { display: flex; flex-wrap: wrap; gap: 8px; }
.tabs input { position: absolute; opacity: 0; }
.tabs label { padding: 4px 14px; border: 1px solid var(--line); border-radius: 16px; background: var(--card); cursor: pointer; }
.tabs input:focus-visible + label { outline: 2px solid var(--text); outline-offset: 2px; }
.panel { display: none; order: 1; width: 100%; }
.tabs input:checked + label + .panel { display: block; }

svg { display: block; }
svg text { fill: var(--text); dominant-baseline: central; }
.plot { fill: var(--plot); stroke: var(--line); }
.rule { stroke: var(--line); }
.right { background: var(--right); fill: var(--right); }
.wrong { background: var(--wrong); fill: var(--wrong); }
.key { display: inline-block; width: 11px; height: 11px; margin-right: 5px; border-radius: 2px; }
.cell text { text-anchor: middle; }
.cell .on-strong { fill: var(--on-strong); }
.cross { display: none; fill: var(--text); fill-opacity: 0.08; pointer-events: none; }
.cell:hover .cross { display: block; }
.curve { max-width: 100%; }
.curve text { fill: var(--quiet); }
.curve polyline { fill: none; stroke: var(--right); stroke-width: 2; }
.curve circle { fill: var(--right); stroke: var(--card); stroke-width: 1.5; }
.ideal { stroke: var(--quiet); stroke-dasharray: 4 4; }

.map { min-width: 760px; }
.dots { fill: var(--group); fill-opacity: 0.85; transition: opacity 0.15s; }
.dots circle:hover { stroke: var(--text); stroke-width: 2; }
.map:has(.dots:hover) .dots:not(:hover) { opacity: 0.3; }
.map text { font-size: 14px; font-weight: 650; text-anchor: middle; paint-order: stroke; stroke: var(--plot); stroke-width: 4; stroke-linejoin: round; }
.map a:hover text { fill: var(--right); }
.groups { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 340px), 1fr)); gap: 16px; }
.groups section { margin: 0; overflow-wrap: anywhere; scroll-margin: 16px; }
.groups section:target { outline: 2px solid var(--group); }
.groups h3 { margin: 0; font-size: 17px; }
.groups .key { border-radius: 50%; background: var(--group); }
.groups ul { margin: 12px 0 0; padding: 0; font-size: 14px; list-style: none; }
.groups li { padding: 6px 0; border-top: 1px solid var(--line); }
.groups li small { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.keywords { display: flex; flex-wrap: wrap; gap: 4px; margin: 10px 0 0; }
.keywords bdi { padding: 0 8px; border-radius: 10px; background: color-mix(in oklch, var(--group) 16%, transparent); font-size: 13px; }
`;
