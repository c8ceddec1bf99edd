type Name = "token" | "theme" | "names";

/** Holds them for this visit where the browser forbids storage. */
const fallback = new Map<Name, string | undefined>();

export function readPreference(name: Name): string | undefined {
  try {
    return localStorage.getItem(`webtaxon-${name}`) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

export function keepPreference(name: Name, value: string | undefined): void {
  try {
    if (value === undefined) localStorage.removeItem(`webtaxon-${name}`);
    else localStorage.setItem(`webtaxon-${name}`, value);
  } catch {
    fallback.set(name, value);
  }
}
