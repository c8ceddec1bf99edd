import type { WordTableState } from "../features/word-table/word-table-state.js";
import type { LanguageProfile } from "../text/language-profile.js";
import type { Storable } from "../typed-arrays.js";
import type { CatalogueState } from "./catalogue.js";
import type { ReadingLimits } from "./document-reader.js";
import type { FrontState } from "./front-judge.js";
import type { HeadState } from "./head.js";
import type { PortalState } from "./portal-judge.js";
import type { RiskState } from "./risk-judge.js";

/** All that a model file holds. */
export type ModelContent = {
  readonly name: string;
  readonly reading: ReadingLimits;
  readonly languages: LanguageProfile;
  readonly topics: HeadState;
  /** Gives pages the topics that `topics` reads of their neighbours. */
  readonly firstPass?: HeadState;
  readonly kinds?: HeadState;
  /** Tells the kind of a row that has no markup. */
  readonly textKinds?: HeadState;
  /** These three read the vector and the scores of `topics`, so they go only with the bundled topic head. */
  readonly risks?: RiskState;
  readonly fronts?: FrontState;
  readonly portals?: PortalState;
  /** The word table, where a head's features read it. */
  readonly knowledge?: WordTableState;
  /** Where the topics are the built-in ones. */
  readonly catalogue?: CatalogueState;
  /** What it was trained on, for people to read. */
  readonly training?: Storable;
};
