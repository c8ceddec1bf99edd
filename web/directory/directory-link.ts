import { withQuery } from "../api/with-query.js";

/** All that the directory shows follows from these, so any state of it can be linked to. */
export type DirectoryPlace = {
  topic?: string;
  q?: string;
  host?: string;
  show?: "pages";
  page?: number;
};

export function directoryLink(place: DirectoryPlace = {}): string {
  return withQuery("/directory", place);
}
