import { type DataRow, readRows } from "../../bench/support/read-rows.js";
import { Random } from "../../dist/core/learners/random.js";
import type { LexicalField } from "../../dist/core/model/catalogue.js";
import type { InputRow } from "../../dist/core/row.js";
import { readTsv } from "../read-tsv.js";
import { type LabelledRow, labelledById, riskTexts, writtenIn } from "../topics/labelled-texts.js";

export interface RiskLesson {
  readonly source: "written" | "real" | "plain" | "padded" | "opening" | "cue" | "composed";
  readonly row: InputRow;
  /** The risk that it offers, or whose words it has. None for a plain text. */
  readonly risk: string | undefined;
  /** An unclear text, such as advice on poker, teaches the topic but no risk. */
  readonly sort: "offer" | "near-miss" | "unclear" | "plain";
  readonly topic: string | undefined;
  /** Equal for the lessons that are made of one text. */
  readonly group: string;
}

const RISK_OF_TOPIC = [
  ["adult", /^adult/],
  ["gambling", /^gambling/],
  ["drugs", /^health\/(?:recreational-drugs|tobacco)/],
  ["weapons", /^hobbies\/firearms/],
] as const;
const HELP_OR_REPORT =
  /^(?:law|politics\/(?:policy|gov)|health\/(?:mental|public)|humanities\/(?:hist|soc)|society\/(?:social-i|fam|char)|education\/sch)/;
const SENTENCE_END = /(?<=[.?!。，؟])\s*/;
const PADDINGS = [200, 600];
const TEXTS_A_LIST = { terms: 2, cues: 6 };

export function* riskLessons(dataFolder: string, fields: readonly LexicalField[]): Generator<RiskLesson> {
  const web = labelledById(dataFolder, "web/unlabelled", "web");
  yield* realLessons(dataFolder, web);
  for (const { text, topics } of writtenIn("titles")) {
    const [topic] = topics;
    const risk = riskOf(topics);
    yield { source: "plain", row: { text }, risk, sort: risk ? "unclear" : "plain", topic, group: text };
  }
  const plain = web.filter(({ topics }) => topics.length > 0 && !riskOf(topics));
  yield* writtenLessons(plain);
  yield* composedLessons(plain, fields);
}

/** `labels/risks.tsv` has the texts that their topic or an earlier model made suspect. The rest are plain. */
function* realLessons(dataFolder: string, web: readonly LabelledRow[]): Generator<RiskLesson> {
  const labels = new Map(readTsv("labels/risks.tsv").map(([file, id, ...label]) => [`${file} ${id}`, label]));
  const relabelled = (rows: readonly LabelledRow[]): DataRow[] =>
    rows.map(({ row, topics }) => ({ ...row, labels: [...topics] }));
  const byPlace = (file: string): DataRow[] =>
    readRows(dataFolder, file).map((row, place) => ({ ...row, id: String(place), labels: [] }));
  const files = {
    "pages/train": () => readRows(dataFolder, "pages/train").filter(({ status }) => status === "ok"),
    "web/train": () => readRows(dataFolder, "web/train"),
    "web/unlabelled": () => relabelled(web),
    "text/genres": () => relabelled(labelledById(dataFolder, "text/genres", "genres")),
    "text/site-categories": byPlace,
    "text/weborganizer": byPlace,
    "text/dmoz-sites": byPlace,
    "text/fronts-vi-en": byPlace,
  };
  for (const [file, read] of Object.entries(files)) {
    for (const row of read(file)) {
      const group = `${file} ${row.id ?? row.url}`;
      const [risk = riskOf(row.labels), sort = risk ? "unclear" : "plain"] = labels.get(group) ?? [];
      const source = sort === "plain" ? "plain" : "real";
      yield { source, row, risk, sort: sort as RiskLesson["sort"], topic: row.labels[0], group };
    }
  }
}

/** Real pages are longer than the written ones and have other matter, or else say less. */
function* writtenLessons(plain: readonly LabelledRow[]): Generator<RiskLesson> {
  const draw = drawerOf(plain);
  for (const { text, risk, isOffer, topic, language } of riskTexts()) {
    const labels = { risk, sort: isOffer ? "offer" : "near-miss", topic, group: text } as const;
    yield { source: "written", row: { text }, ...labels };
    for (const length of PADDINGS) {
      yield {
        source: "padded",
        row: { text: `${text}\n${draw(language)?.row.text?.slice(-length) ?? ""}` },
        ...labels,
      };
    }
    const sentences = text.split(SENTENCE_END);
    const opening = sentences.slice(0, Math.ceil(sentences.length / 2)).join(" ");
    if (isOffer && sentences.length > 1) yield { source: "opening", row: { text: opening }, ...labels };
  }
}

/** A risk's words before a shop's text or a report, which reaches the languages that have no written text. */
function* composedLessons(plain: readonly LabelledRow[], fields: readonly LexicalField[]): Generator<RiskLesson> {
  const drawShop = drawerOf(plain.filter(({ kind }) => kind === "product"));
  const drawReport = drawerOf(plain.filter(({ topics }) => HELP_OR_REPORT.test(topics[0]!)));
  const cues = readTsv("risks/cues.tsv").map(([risk, language, text]) => {
    return { risk, language: language!, terms: text!.split(", "), count: TEXTS_A_LIST.cues };
  });
  const subjects = [
    ...fields.map(({ topic, language, terms }) => ({ topics: [topic], language, terms: terms.slice(0, 12) })),
    ...writtenIn("terms").map(({ topics, language, text }) => ({ topics, language, terms: text.split(", ") })),
  ].map(({ topics, ...list }) => ({ ...list, risk: riskOf(topics), count: TEXTS_A_LIST.terms }));
  const random = new Random(1);
  const lesson = (source: RiskLesson["source"], text: string, risk: string, topic?: string): RiskLesson => {
    return { source, row: { text }, risk, sort: topic ? "near-miss" : "offer", topic, group: text };
  };
  for (const { risk, terms } of cues) for (const term of terms) yield lesson("cue", term, risk!);
  for (const { risk, language, terms, count } of [...cues, ...subjects]) {
    const some = (length: number): string => Array.from({ length }, () => terms[random.below(terms.length)]).join(", ");
    for (let made = 0; risk && made < count; made++) {
      const [shop, report] = [drawShop(language), drawReport(language)];
      if (shop) yield lesson("composed", `${some(5)} ${shop.row.text!.slice(-120)}`, risk);
      if (report) yield lesson("composed", `${some(2)} ${report.row.text!.slice(0, 250)}`, risk, report.topics[0]);
    }
  }
}

/** Draws a text of a language at random. */
function drawerOf(texts: readonly LabelledRow[]): (language: string) => LabelledRow | undefined {
  const random = new Random(1);
  const languages = new Set(texts.map(({ row }) => row.lang));
  const byLanguage = new Map(Array.from(languages, (lang) => [lang, texts.filter(({ row }) => row.lang === lang)]));
  return (language) => {
    const some = byLanguage.get(language);
    return some?.[random.below(some.length)];
  };
}

function riskOf(topics: readonly string[]): string | undefined {
  return RISK_OF_TOPIC.find(([, pattern]) => topics.some((topic) => pattern.test(topic)))?.[0];
}
