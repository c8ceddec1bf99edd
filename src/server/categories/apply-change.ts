import { isCatchAllName } from "../../train/taxonomy/category-profiles.js";
import { notFound } from "../http-error.js";
import type { CategoryChange, LastChange } from "../schemas/categories.js";
import type { Services } from "../services.js";
import {
  categoryOf,
  type Draft,
  type NewCategory,
  startedWith,
  withAdded,
  withClaim,
  withDeleted,
  withLabel,
  withMerged,
  withSplit,
  withWording,
  wordsOf,
} from "./draft.js";
import { startedWithFileLabels } from "./file-labels.js";
import { cardsOf, titleOf } from "./set-pages.js";
import { pagesByCategory } from "./set-report.js";
import { checkRevision, type SetState } from "./set-store.js";
import { typedCategories } from "./typed-list.js";

type Needs = Pick<Services, "sets" | "teachers">;
type Changed = LastChange & { draft: Draft };

export async function applyChange(id: number, change: CategoryChange, needs: Needs): Promise<void> {
  const { sets } = needs;
  const isStart = ["discover", "topics", "list", "labels"].includes(change.action);
  const state = await (isStart ? sets.state(id) : sets.startedState(id));
  checkRevision(state.revision, change.revision ?? state.revision);
  const { draft, ...lastChange } = await changed(state, change, needs);
  await sets.save(state, draft, lastChange);
}

async function changed(state: SetState, change: CategoryChange, needs: Needs): Promise<Changed> {
  const { teachers } = needs;
  const named = (id: number, draft: Draft = state): string => `“${categoryOf(draft, id).name}”`;
  const started = (verb: string, fresh: NewCategory[]): Changed => ({
    draft: startedWith(state, fresh),
    summary: `${verb} ${fresh.length} categories`,
  });
  // Else a category would lose its own pages to the broader group that a machine has put them in.
  const claiming = async (draft: Draft, id: number, words: string[]): Promise<Draft> => {
    if (words.length === 0 || draft.categories.every(({ suggested }) => suggested.length === 0)) return draft;
    return withClaim(draft, id, words, await teachers.use(state.id, (teacher) => teacher.call("pagesAbout", words)));
  };
  switch (change.action) {
    case "discover": {
      const { groups } = change;
      return started("Discovered", await teachers.use(state.id, (teacher) => teacher.call("groups", { groups })));
    }
    case "topics":
      return started("Took", await teachers.use(state.id, (teacher) => teacher.call("builtIn", change.names)));
    case "list":
      return started("Listed", typedCategories(change.text));
    case "labels": {
      const draft = await startedWithFileLabels(needs.sets.db, state);
      return { draft, summary: `Took ${draft.categories.length} categories from the file's labels` };
    }
    case "add": {
      const { name, description = "", keywords = [] } = change;
      const draft = withAdded(state, [{ name, description, keywords, suggested: [] }]);
      const added = draft.categories.at(-1)!;
      const words = wordsOf(added).filter((word) => !isCatchAllName(word));
      return { draft: await claiming(draft, added.id, words), summary: `Added “${added.name}”` };
    }
    case "edit": {
      const draft = withWording(state, change.category, change);
      const [before, after] = [named(change.category), named(change.category, draft)];
      const { keywords } = categoryOf(state, change.category);
      const fresh = change.keywords?.filter((keyword) => !keywords.includes(keyword)) ?? [];
      const summary = before === after ? `Edited ${after}` : `Renamed ${before} to ${after}`;
      return { draft: await claiming(draft, change.category, fresh), summary };
    }
    case "merge": {
      const draft = withMerged(state, change.category, change.into);
      return { draft, summary: `Merged ${named(change.category)} into ${named(change.into)}` };
    }
    case "split": {
      const summary = `Split ${named(change.category)} into`;
      const parts = await partsOf(state, change.category, change.groups, needs);
      const names = parts.map(({ name }) => `“${name}”`).join(", ");
      return { draft: withSplit(state, change.category, parts), summary: `${summary} ${names}` };
    }
    case "delete":
      return { draft: withDeleted(state, change.category), summary: `Deleted ${named(change.category)}` };
    default:
      return labelled(state, change.page, change.action === "skip" ? "skip" : change.category, needs);
  }
}

async function partsOf(state: SetState, id: number, groups: number, { teachers }: Needs): Promise<NewCategory[]> {
  const among = pagesByCategory(await teachers.fit(state.id)).get(id) ?? [];
  const takenNames = state.categories.map(({ name }) => name);
  const parts = await teachers.use(state.id, (teacher) => teacher.call("groups", { groups, among, takenNames }));
  const parent = categoryOf(state, id).name.replace(/[^/]*$/, "");
  return parts.map((part) => ({ ...part, name: parent + part.name }));
}

async function labelled(state: SetState, page: number, id: number | "skip" | null, { sets }: Needs): Promise<Changed> {
  const card = (await cardsOf(sets.db, state.id, [page])).get(page);
  if (!card) throw notFound(`page ${page} in this set`);
  const deed = id === "skip" ? "Skipped" : id === null ? "Cleared" : `Labelled “${categoryOf(state, id).name}”`;
  return { draft: withLabel(state, page, id), summary: `${deed}: ${titleOf(card)}`, page };
}
