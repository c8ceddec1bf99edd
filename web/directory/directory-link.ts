import { publicLink } from "../app/language.js";

/** All that the directory shows follows from these, so any state of it can be linked to. */
export type DirectoryPlace = {
  topic?: string;
  q?: string;
  /** The address of a page, to list those like it. */
  like?: string;
  sites?: "other";
  host?: string;
  show?: "pages";
  page?: number;
};

export function directoryLink(place: DirectoryPlace = {}): string {
  return publicLink("/directory", place);
}
