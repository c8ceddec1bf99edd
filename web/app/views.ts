import type { FunctionComponent } from "preact";
import type { ServerInfo } from "../api/types.js";
import { BatchView } from "../batch/batch-view.js";
import { CategoriesView } from "../categories/categories-view.js";
import { ClassifyView } from "../classify/classify-view.js";
import type { IconName } from "../components/icon.js";
import { CrawlView } from "../crawl/crawl-view.js";
import { DirectoryView } from "../directory/directory-view.js";
import { SubmitView } from "../directory/submit-view.js";
import { ReviewView } from "../review/review-view.js";
import type { Place } from "./navigation.js";

export interface View {
  path: string;
  label: string;
  icon: IconName;
  /** Whether visitors see it under `--public`. */
  isPublic?: true;
  Body: FunctionComponent<{ place: Place }>;
}

export const VIEWS: readonly View[] = [
  { path: "classify", label: "Classify", icon: "tag", Body: ClassifyView },
  { path: "batch", label: "Batch", icon: "list", Body: BatchView },
  { path: "categories", label: "Categories", icon: "shapes", Body: CategoriesView },
  { path: "directory", label: "Directory", icon: "tree", isPublic: true, Body: DirectoryView },
  { path: "review", label: "Review", icon: "check", Body: ReviewView },
  { path: "crawl", label: "Crawl", icon: "web", Body: CrawlView },
  { path: "submit", label: "Submit a site", icon: "plus", isPublic: true, Body: SubmitView },
];

export function mayOpen(view: View, server: ServerInfo): boolean {
  return server.authorized || (server.public && view.isPublic === true);
}

/** The first is the front page. The owner adds sites through Classify, so the form is listed for visitors only. */
export function menuOf(server: ServerInfo): View[] {
  return VIEWS.filter((view) => mayOpen(view, server) && !(server.authorized && view.path === "submit"));
}
