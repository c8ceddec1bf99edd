import { association } from "./association.js";
import { bayes } from "./bayes.js";
import type { AnyLearner, LearnerTable } from "./choose-learner.js";
import { knn } from "./knn.js";
import { logistic } from "./logistic.js";
import { minDistance } from "./min-distance.js";
import { mlp } from "./mlp.js";
import { perceptron } from "./perceptron.js";
import { rocchio } from "./rocchio.js";
import { rules } from "./rules.js";
import { semiNaiveBayes } from "./semi-naive-bayes.js";
import { svm } from "./svm.js";
import { termMajority } from "./term-majority.js";
import { tree } from "./tree.js";

/** Every learner that can be a member of a vote. Model files store these names. */
export const singleLearners: LearnerTable = new Map<string, AnyLearner>([
  ["svm", svm],
  ["logistic", logistic],
  ["bayes", bayes],
  ["semi-naive-bayes", semiNaiveBayes],
  ["rocchio", rocchio],
  ["min-distance", minDistance],
  ["knn", knn],
  ["perceptron", perceptron],
  ["mlp", mlp],
  ["tree", tree],
  ["association", association],
  ["term-majority", termMajority],
  ["rules", rules],
]);
