// Writes models/sites.model: npx tsx training/sites/build.ts DATA_FOLDER
import { writeFileSync } from "node:fs";
import { dataFolder } from "../../bench/support/data-folder.js";
import { rootOf } from "../../dist/core/model/label-tree.js";
import { packageFile } from "../../dist/package-file.js";
import { SITES_FILE, type SitesContent } from "../../dist/sites/known-sites.js";
import { NameModel } from "../../dist/sites/name-model.js";
import { packSites, type SiteEntry } from "../../dist/sites/site-table.js";
import { encodeModelFile } from "../../dist/train/encode-model-file.js";
import { buildCatalogue } from "../catalogue.js";
import { readLexicalFields } from "../word-table/lexical-fields.js";
import { LABELS, type ListedSite, listedSites } from "./listed-sites.js";
import { siteNameOf, trainNames } from "./train-names.js";

const NAME = "sites-2";
/** A name this clear overrules a weak list, which files `sagame-casino.co` under games. */
const OVERRULING_GUESS = 0.85;
const WEAK_LIST = 0.8;
const AGREEING_GUESS = 0.3;

const folder = dataFolder();
const catalogue = buildCatalogue([]);
const topics = catalogue.topics.map(({ id }) => id);
const sites = listedSites(folder);
for (const [host, { topic }] of sites)
  if (topic && !topics.includes(topic)) throw new Error(`${host}: unknown topic ${topic}`);
const names = trainNames(folder, sites, topics, readLexicalFields());
const model = new NameModel(names);
const kept = [...sites].flatMap(([host, site]): [string, SiteEntry][] => {
  const { topic, risks, score, isShared } = site;
  if (fitsName(host, site)) return [[host, { topic, risks, score, isShared }]];
  return isShared ? [[host, { risks: [], score: 0, isShared }]] : [];
});
const content: SitesContent = { name: NAME, catalogue, table: packSites(kept), names };
const bytes = encodeModelFile(content);
writeFileSync(packageFile(SITES_FILE), bytes);
const count = (test: (entry: SiteEntry) => unknown): number => kept.filter(([, entry]) => test(entry)).length;
console.error(`${count((one) => one.topic)} hosts with a topic, ${count((one) => one.risks.length)} with a risk,`);
console.error(`${count((one) => one.isShared)} shared; ${bytes.length} bytes.`);

function fitsName(host: string, { topic, source, score, needsName }: ListedSite): boolean {
  if (topic === undefined || source === LABELS) return true;
  const guess = model.guess(siteNameOf(host, "/", sites));
  if (guess.topic === rootOf(topic)) return !needsName || guess.score >= AGREEING_GUESS;
  return !needsName && (score >= WEAK_LIST || guess.score < OVERRULING_GUESS);
}
