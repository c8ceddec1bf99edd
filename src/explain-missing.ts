import { WebtaxonError } from "./errors.js";

/** For the `catch` of an optional package's import: says what needs it and how to install it. */
export function explainMissing(purpose: string, ...packages: string[]): (cause: NodeJS.ErrnoException) => never {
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
