import { isAncestorLabel, lineageOf } from "../../core/model/label-tree.js";
import { splitWords } from "../../core/text/word-list.js";
import { hasFormOf } from "./group-keywords.js";
import { type PageCollection, TOPIC_TEMPERATURE } from "./page-collection.js";

/** A built-in topic can name a group if it has this share of the group's pages. */
const TOPIC_SHARE = 0.6;
/** With this share, or if a keyword says the same, it needs no keywords beside it. */
const PLAIN_SHARE = 0.8;
const NAMING_KEYWORDS = 2;
/** Names that a taxonomy file reads as something else. */
const RESERVED = ["other", "others", "misc", "miscellaneous", "none", "keyword", "keywords", "description", "desc"];

interface Naming {
  readonly keywords: readonly (readonly string[])[];
  /** Of the keywords. */
  readonly language: string | undefined;
  readonly taken: readonly string[];
}

interface MainTopic {
  readonly id: string;
  readonly share: number;
}

/**
 * A name for each group, no two alike: "Tennis" where a built-in topic fits it and no other group, "Combat sports
 * (karate, dojo)" where that says too little, and "Emulator, ROM" where none fits.
 */
export function groupNames(
  collection: PageCollection,
  groups: readonly (readonly number[])[],
  naming: Naming,
): string[] {
  const { catalogue } = collection.model;
  const language = catalogue.nameLanguages.find((known) => known === naming.language);
  const topics = groups.map((pages) => mainTopicOf(collection, pages));
  const taken = new Set([...RESERVED, ...naming.taken].map((name) => name.toLowerCase()));
  return topics.map((topic, group) => {
    const keywords = naming.keywords[group]!;
    const topicName = topic && catalogue.nameOf(topic.id, language).split(" > ").at(-1)!;
    const words = namingWords(keywords, topicName);
    const choices = [NAMING_KEYWORDS, NAMING_KEYWORDS + 1].map((count) => nameOf(topicName, words.slice(0, count)));
    if (topicName && isEnough(topic, topicName, keywords, topics)) choices.unshift(topicName);
    let name = choices.find((choice) => !taken.has(choice.toLowerCase()));
    for (let number = 2; name === undefined || taken.has(name.toLowerCase()); number++)
      name = `${choices[0]} ${number}`;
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

function isEnough(
  topic: MainTopic,
  name: string,
  keywords: readonly string[],
  all: readonly (MainTopic | undefined)[],
): boolean {
  const isRival = (other: MainTopic | undefined): boolean =>
    other !== undefined && other !== topic && (other.id === topic.id || isAncestorLabel(topic.id, other.id));
  const isSaid = keywords.slice(0, NAMING_KEYWORDS).some((keyword) => overlaps(splitWords(name), keyword));
  return !all.some(isRival) && (isSaid || topic.share >= PLAIN_SHARE);
}

/** The keywords that repeat no word of the topic's name, nor of each other. */
function namingWords(keywords: readonly string[], topicName: string = ""): string[] {
  const said = splitWords(topicName);
  return keywords.filter((keyword) => !overlaps(said, keyword) && said.push(...splitWords(keyword)));
}

function overlaps(words: readonly string[], keyword: string): boolean {
  return splitWords(keyword).some((word) => hasFormOf(words, word));
}

function nameOf(topicName: string | undefined, words: readonly string[]): string {
  const listed = words.join(", ");
  if (topicName !== undefined) return listed ? `${topicName} (${listed})` : topicName;
  return listed.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase()) || "Group";
}
