import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { CZECH } from "./czech.js";
import { ENGLISH } from "./english.js";
import type { Labels } from "./labels.js";
import { PERSIAN } from "./persian.js";
import { ROMANIAN } from "./romanian.js";
import { SPANISH } from "./spanish.js";

export const LABELS: ReadonlyMap<string, Labels> = new Map(
  [ENGLISH, ROMANIAN, SPANISH, CZECH, PERSIAN].map((labels) => [labels.language, labels]),
);

/** The owner's own views are in English, and the public ones in the reader's language. */
export const LabelsContext = createContext(ENGLISH);

export function useLabels(): Labels {
  return useContext(LabelsContext);
}
