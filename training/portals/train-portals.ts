import { printTable } from "../../bench/support/print-table.js";
import { readRows } from "../../bench/support/read-rows.js";
import { linearScorer } from "../../dist/core/learners/linear-scorer.js";
import type { Classifier } from "../../dist/core/model/classifier.js";
import {
  LEAST_PORTAL_WORDS,
  LEAST_SUSPICION,
  PORTAL_TOPICS,
  type PortalState,
  probabilitiesOf,
  spreadSignals,
  vectorOfSignals,
  wholeSignals,
} from "../../dist/core/model/portal-judge.js";
import { isLandingPage } from "../../dist/core/page/landing-page.js";
import type { InputRow } from "../../dist/core/row.js";
import { FOLDS, fitExamples, foldOf } from "../fit-examples.js";
import { readTsv } from "../read-tsv.js";
import { step } from "../steps.js";
import { labelledById } from "../topics/labelled-texts.js";
import { composedFronts } from "./composed-fronts.js";

interface Front {
  readonly source: "real" | "listing" | "composed";
  readonly row: InputRow;
  readonly topic: string | undefined;
}

interface ReadFront {
  readonly source: Front["source"];
  readonly group: string;
  /** 0 for no portal. */
  readonly label: number;
  readonly whole: number[];
  readonly spread: number[];
}

const FRONT_FILES = ["pages/train", "dmoz/train", "text/site-categories", "text/dmoz-sites", "text/fronts-vi-en"];
const UNCLEAR = "unclear";
/** Chosen by cross-validation. Real portals are few, and count the more. */
const WEIGHTS = { real: 1, listing: 0.3, composed: 0.3 };
const REAL_PORTAL_WEIGHT = 2;
const COST = 3;

/** Trains what tells a portal's front page, on the scores of a model's topic head. */
export async function trainPortals(dataFolder: string, model: Classifier): Promise<PortalState> {
  const fronts = await step("portal-fronts", () => readFronts(dataFolder, model));
  crossValidate(fronts);
  return fitPortals(fronts);
}

/** `labels/portals.tsv` names the portals among the real front pages, by their addresses. */
function* frontsIn(dataFolder: string): Generator<Front> {
  const labels = new Map(readTsv("labels/portals.tsv").map(([url, topic]) => [url, topic]));
  for (const file of FRONT_FILES) {
    for (const row of readRows(dataFolder, file)) {
      const topic = labels.get(row.url);
      const hasContent = (row.html ?? row.text) !== undefined;
      if (hasContent && topic !== UNCLEAR && (topic || isLandingPage(row.url ?? "")))
        yield { source: "real", row, topic };
    }
  }
  for (const { row, kind, topics } of labelledById(dataFolder, "web/unlabelled", "web")) {
    const isClear = topics.length === 1 || (topics.length > 1 && !topics.some((one) => PORTAL_TOPICS.includes(one)));
    if (kind === "listing" && isClear) yield { source: "listing", row, topic: topics[0] };
  }
  for (const front of composedFronts(dataFolder)) yield { source: "composed", ...front };
}

function readFronts(dataFolder: string, { reader, parts: { topics } }: Classifier): ReadFront[] {
  const fronts: ReadFront[] = [];
  for (const { source, row, topic = "" } of frontsIn(dataFolder)) {
    const { document, status } = reader.read(row);
    if (status !== "ok" || document.words.count < LEAST_PORTAL_WORDS) continue;
    const vector = topics.features.vectorOf(document);
    const scores = topics.scorer.score(vector);
    fronts.push({
      source,
      group: row.url ?? String(fronts.length),
      label: 1 + PORTAL_TOPICS.indexOf(topic),
      whole: wholeSignals(topics, document, vector, scores),
      spread: spreadSignals(topics, document, scores),
    });
  }
  return fronts;
}

function fitPortals(fronts: readonly ReadFront[]): PortalState {
  const fitTo = (signalsOf: (front: ReadFront) => number[]): PortalState["screen"] => {
    const examples = fronts.map((front) => {
      const { source, label } = front;
      const weight = source === "real" && label > 0 ? REAL_PORTAL_WEIGHT : WEIGHTS[source];
      return { vector: vectorOfSignals(signalsOf(front)), label, weight };
    });
    return fitExamples(examples, signalsOf(fronts[0]!).length, 1 + PORTAL_TOPICS.length, COST);
  };
  return { screen: fitTo(({ whole }) => whole), verdict: fitTo(({ whole, spread }) => [...whole, ...spread]) };
}

function crossValidate(fronts: readonly ReadFront[]): void {
  const outcomes = FOLDS.flatMap((fold) => {
    const state = fitPortals(fronts.filter(({ group }) => foldOf(group) !== fold));
    const [screen, verdict] = [linearScorer(state.screen), linearScorer(state.verdict)];
    return fronts
      .filter(({ group }) => foldOf(group) === fold)
      .map(({ source, label, whole, spread }) => {
        const isRead = 1 - probabilitiesOf(screen, whole)[0]! >= LEAST_SUSPICION;
        const isPortal = isRead && probabilitiesOf(verdict, [...whole, ...spread])[0]! < 0.5;
        return { name: `${source} ${PORTAL_TOPICS[label - 1] ?? "other"}`, isRead, isPortal };
      });
  });
  printTable(
    ["held out", "fronts", "passages scored", "taken for a portal"],
    [...new Set(outcomes.map(({ name }) => name))].sort().map((name) => {
      const some = outcomes.filter((outcome) => outcome.name === name);
      const shares = (["isRead", "isPortal"] as const).map(
        (key) => some.filter((one) => one[key]).length / some.length,
      );
      return [name, some.length, ...shares];
    }),
  );
}
