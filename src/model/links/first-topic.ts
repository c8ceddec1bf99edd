import type { Document } from "../../features/document.js";
import { argmax } from "../../learners/softmax.js";
import type { Head } from "../head.js";

/** The class that a first pass scores highest. Never a parent in its place, since training saw only classes. */
export function firstTopic({ tree, scorer, features }: Head, document: Document): string {
  return tree.classes[argmax(scorer.score(features.vectorOf(document)))]!;
}
