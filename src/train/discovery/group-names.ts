import { isAncestorLabel, lineageOf } from "../../core/model/label-tree.js";
import { splitWords } from "../../core/text/word-list.js";
import { hasFormOf } from "./group-keywords.js";
import { type PageCollection, TOPIC_TEMPERATURE } from "./page-collection.js";
import type { Keyword } from "./term-uses.js";

/** A built-in topic can be part of a group's name if it has this share of the group's pages. */
const TOPIC_SHARE = 0.55;
/** With this share, or if a keyword says the same, it needs no keywords beside it. */
const PLAIN_SHARE = 0.8;
/** A keyword names its group alone if so many of its pages have it, so much of its use is there, and it leads so far. */
const LONE_KEYWORD = { share: 0.6, ownership: 0.5, lead: 1.5 };
/** Names that a taxonomy file reads as something else. */
const RESERVED = ["other", "others", "misc", "miscellaneous", "none", "keyword", "keywords", "description", "desc"];

interface Naming {
  readonly keywords: readonly (readonly Keyword[])[];
  /** Of the keywords; English if it is undefined. */
  readonly language: string | undefined;
  readonly taken: readonly string[];
}

interface MainTopic {
  readonly id: string;
  readonly share: number;
}

/**
 * A name for each group, no two alike. It is the first that fits of: a keyword ("Lacrosse"), a built-in topic
 * ("Cycling"), both ("Combat sports (karate, dojo)"), and two keywords ("Laboratory and equipment").
 */
export function groupNames(
  collection: PageCollection,
  groups: readonly (readonly number[])[],
  naming: Naming,
): string[] {
  const { catalogue } = collection.model;
  const { language = "en" } = naming;
  const topics = groups.map((pages) => mainTopicOf(collection, pages));
  const taken = new Set([...RESERVED, ...naming.taken].map((name) => name.toLowerCase()));
  const isFree = (name: string): boolean => !taken.has(name.toLowerCase());
  const topicLanguage = catalogue.nameLanguages.find((known) => known === language);
  const joiner = new Intl.ListFormat(language);
  return topics.map((topic, group) => {
    const keywords = naming.keywords[group]!;
    const topicName = topic && catalogue.nameOf(topic.id, topicLanguage).split(" > ").at(-1);
    const words = namingWords(keywords, topicName);
    const fuller = [words.slice(0, 2), words.slice(0, 3)].map((some) => {
      if (topicName === undefined) return joiner.format(some) || "Group";
      return some.length > 0 ? `${topicName} (${some.join(", ")})` : topicName;
    });
    const choices = [
      ...(standsAlone(keywords) ? [keywords[0]!.text] : []),
      ...(topicName && isEnough(topic!, topicName, keywords, topics) ? [topicName] : []),
      ...fuller,
    ].map(capitalised);
    let name = choices.find(isFree) ?? choices[0]!;
    for (let number = 2; !isFree(name); number++) name = `${choices[0]} ${number}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

/** The narrowest built-in topic that most of the pages have. */
function mainTopicOf({ model, topics }: PageCollection, pages: readonly number[]): MainTopic | undefined {
  const { classes } = model.parts.topics.tree;
  const shares = new Map<string, number>();
  for (const page of pages) {
    const { indices, values } = topics.at(page);
    const odds = values.map((value) => value ** TOPIC_TEMPERATURE);
    const total = pages.length * odds.reduce((sum, value) => sum + value, 0);
    for (const [at, index] of indices.entries()) {
      for (const id of lineageOf(classes[index]!)) shares.set(id, (shares.get(id) ?? 0) + odds[at]! / total);
    }
  }
  const fitting = Array.from(shares, ([id, share]) => ({ id, share })).filter(({ share }) => share >= TOPIC_SHARE);
  return fitting.sort((a, b) => b.id.length - a.id.length)[0];
}

function standsAlone(keywords: readonly Keyword[]): boolean {
  const [first] = keywords;
  if (!first || first.share < LONE_KEYWORD.share || first.ownership < LONE_KEYWORD.ownership) return false;
  const rival = keywords.find(({ text }) => !overlaps(splitWords(first.text), text));
  return first.score >= LONE_KEYWORD.lead * (rival?.score ?? 0);
}

/** Whether a topic's name says what a group is, and fits no other. */
function isEnough(
  topic: MainTopic,
  name: string,
  keywords: readonly Keyword[],
  all: readonly (MainTopic | undefined)[],
): boolean {
  const isRival = (other: MainTopic | undefined): boolean =>
    other !== undefined && other !== topic && (other.id === topic.id || isAncestorLabel(topic.id, other.id));
  const isSaid = keywords.slice(0, 3).some(({ text }) => overlaps(splitWords(name), text));
  return !all.some(isRival) && (isSaid || topic.share >= PLAIN_SHARE);
}

/** The keywords that repeat no word of the topic's name, nor of each other. */
function namingWords(keywords: readonly Keyword[], topicName: string = ""): string[] {
  const said = splitWords(topicName);
  const words: string[] = [];
  for (const { text } of keywords) {
    if (overlaps(said, text)) continue;
    said.push(...splitWords(text));
    words.push(text);
  }
  return words;
}

function overlaps(words: readonly string[], keyword: string): boolean {
  return splitWords(keyword).some((word) => hasFormOf(words, word));
}

/** A word such as "iPhone" stays as it is. */
function capitalised(name: string): string {
  return name.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}
