/** Misuse or a broken file. A bad page is never an error: it is a result. */
export class WebtaxonError extends Error {
  override readonly name: string = "WebtaxonError";
  /** Stable and kebab-case, for programs to branch on. */
  readonly code: string;
  /** The value at fault. */
  readonly value: unknown;
  /** What to do about it; also the end of `message`. */
  readonly remedy: string;

  constructor(code: string, problem: string, details: { value?: unknown; remedy: string; cause?: unknown }) {
    super(`${problem} ${details.remedy}`, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = code;
    this.value = details.value;
    this.remedy = details.remedy;
  }
}

/** A wrong call, such as an unknown option. The command line exits with 2 for it, and with 1 for other errors. */
export class UsageError extends WebtaxonError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For the `catch` of an import of code that only some models need. A bundler may have put it in a file of its own. */
export function explainUnloaded(cause: unknown): never {
  throw new WebtaxonError("missing-part", `Code that the model needs cannot be loaded: ${messageOf(cause)}.`, {
    remedy: "Deploy every file that the bundler wrote. For a service worker, bundle into one file.",
    cause,
  });
}

/** For the `catch` of an optional package's import: says what needs it and how to install it. */
export function explainMissing(purpose: string, ...packages: string[]): (cause: Error & { code?: string }) => never {
  return (cause) => {
    if (!cause.code?.endsWith("MODULE_NOT_FOUND")) throw cause;
    const [noun, pronoun] = packages.length === 1 ? ["package", "it"] : ["packages", "them"];
    throw new WebtaxonError("missing-dependency", `${purpose} needs the ${noun} ${packages.join(" and ")}.`, {
      value: packages[0],
      remedy: `Install ${pronoun} beside webtaxon: npm install ${packages.join(" ")}`,
      cause,
    });
  };
}
