import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { WebtaxonError } from "../../core/errors.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome", "microsoft-edge"];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_PROGRAMS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

const HOW_TO_INSTALL =
  'Install one ("sudo apt install chromium", "brew install --cask google-chrome" or ' +
  '"npx playwright-core install chromium"), or name yours in WEBTAXON_BROWSER.';

/** The browser that WEBTAXON_BROWSER names, or else one on PATH, in its usual folder, or at `playwrightPath`. */
export function findBrowser(playwrightPath: string, env: NodeJS.ProcessEnv = process.env): string {
  const wanted = env.WEBTAXON_BROWSER;
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = (name: string): string[] => folders.map((folder) => join(folder, name));
  const candidates = wanted
    ? [resolve(wanted), ...onPath(wanted)]
    : [...NAMES.flatMap(onPath), ...usualPaths(env), playwrightPath];
  const found = candidates.find(isProgram);
  if (found) return found;
  const problem = wanted
    ? `There is no browser at ${JSON.stringify(wanted)}.`
    : "Rendering needs Chromium, Chrome or Edge, and none was found.";
  throw new WebtaxonError("missing-browser", problem, { value: wanted, remedy: HOW_TO_INSTALL });
}

function usualPaths(env: NodeJS.ProcessEnv): string[] {
  if (process.platform === "darwin") return MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
  const roots = [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA];
  return roots.flatMap((root) => (root ? WINDOWS_PROGRAMS.map((program) => join(root, program)) : []));
}

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
