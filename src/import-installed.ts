import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { HAS_PACKAGE_FILES, packageFile } from "./core/platform.js";

const OWN_COPY = packageFile("dist/import-installed.js");

/** False in a bundle that was deployed without webtaxon's code, even if with its model. */
export function isCodeInstalled(): boolean {
  return HAS_PACKAGE_FILES && existsSync(OWN_COPY);
}

/**
 * Imports a package from `node_modules` at run time, where no bundler sees it. Optional peers may be absent, and
 * packages with native code or threads of their own break in a bundle.
 */
export async function importInstalled<Exports>(name: string): Promise<Exports> {
  if (!isCodeInstalled()) return importUnseen(name);
  // Through the installed copy of this module, since webtaxon's dependencies may be out of a bundle's reach.
  const copy = pathToFileURL(OWN_COPY).href;
  return (await importUnseen<{ importUnseen: typeof importUnseen }>(copy)).importUnseen(name);
}

export function importUnseen<Exports>(specifier: string): Promise<Exports> {
  return import(/* webpackIgnore: true */ /* turbopackIgnore: true */ /* @vite-ignore */ specifier);
}
