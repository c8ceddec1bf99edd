import type { Cues } from "../features/kind-signals/cue-signals.js";
import type { KindSignalsOptions } from "../features/kind-signals-featurizer.js";
import type { SharesState } from "../features/shares-reader.js";
import { splitWords } from "../text/word-list.js";
import type { HeadState } from "./head.js";

/** Nobody means a subject by these. `Home`, `News`, `Legal` and `Services` may be either. */
export const PLAIN_ROLES = ["about", "contact", "login", "signup", "pricing"];

/** Those kinds, and the words of the phrases by which the bundled model knows them. */
export function plainRolesOf(head: HeadState): NonNullable<SharesState["roles"]> {
  const cues = cuesOf(head);
  return { classes: PLAIN_ROLES, words: [...new Set(PLAIN_ROLES.flatMap((role) => splitWords(cues[role] ?? role)))] };
}

export function cuesOf({ features }: HeadState): Cues {
  return Object.assign({}, ...features.map(({ state }) => (state as { options: KindSignalsOptions }).options.cues));
}
