import { messageOf, WebtaxonError } from "../core/errors.js";
import { classifierOf } from "../core/model/classifier.js";
import { firstTopic, type PageCard, pageCard } from "../core/model/links/page-card.js";
import type { ClassifyOptions, Model } from "../core/model/model.js";
import { readPage } from "../core/page/read-page.js";
import { failedResult, type Result } from "../core/result.js";
import type { InputRow } from "../core/row.js";
import type { Aim } from "../crawl/aim.js";
import { type Survey, surveyPage } from "../crawl/survey-page.js";
import type { PageRecord, PageRecorder } from "../directory/page-record.js";
import { innerPages } from "./inner-pages.js";
import { type PageText, pageText } from "./page-text.js";

/** A page in hand, and what is wanted of it. Plain data, since it may go to a thread. */
export interface PageTask {
  row: InputRow;
  context: ClassifyOptions;
  /** What to take from the page besides its result. Whatever needs the page parsed belongs here, off the main thread. */
  extract?: { record?: boolean; text?: boolean; innerPages?: number; survey?: Aim; card?: boolean };
}

export interface PageOutcome {
  result: Result;
  card?: PageCard;
  innerPages?: string[];
  record?: PageRecord;
  survey?: Survey;
  text?: PageText;
}

/** What `doPageTask` needs for `extract.record`. Only a run that stores pays for loading it. */
export async function loadRecorder(): Promise<PageRecorder> {
  return (await import("../directory/page-record.js")).loadPageRecorder();
}

/** The step that costs processor time. It never throws: one page must not end a run. */
export function doPageTask(model: Model, { row, context, extract }: PageTask, recorder?: PageRecorder): PageOutcome {
  try {
    const classifier = classifierOf(model);
    const reading = classifier.reader.read(row, context);
    const outcome: PageOutcome = { result: classifier.resultOf(row, reading, context) };
    if (extract?.card && ["ok", "unsure"].includes(outcome.result.status)) {
      outcome.card = pageCard(reading.document.page, firstTopic(classifier.parts.firstPass!, reading.document));
    }
    if (extract?.innerPages) outcome.innerPages = innerPages(reading.document.page, extract.innerPages);
    if (extract?.text) outcome.text = pageText(row, context, reading.document, outcome.result.evidence);
    if (extract?.survey)
      outcome.survey = surveyPage(classifier, reading.document, readPage(row, context), extract.survey);
    if (extract?.record) outcome.record = recorder!({ ...context, row }, outcome.result);
    return outcome;
  } catch (error) {
    const code = error instanceof WebtaxonError ? error.code : "unreadable-page";
    return { result: failedResult(row, model.name, { code, message: messageOf(error) }) };
  }
}
