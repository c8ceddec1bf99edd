import { UsageError } from "./errors.js";

export interface OptionSpec<Value> {
  readonly default: Value;
  readonly help: string;
  /** The valid values in words, for help and for error messages. */
  readonly expected: string;
  /** Gives undefined for a bad value. Text is accepted too, since options may come from a command line. */
  read(value: unknown): Value | undefined;
}

export type OptionSpecs<Options> = { readonly [Name in keyof Options]: OptionSpec<Options[Name]> };

interface Range {
  readonly min?: number;
  readonly above?: number;
  readonly max: number;
  readonly whole?: boolean;
}

export function numberOption(initial: number, range: Range, help: string): OptionSpec<number> {
  const { min = 0, above, max, whole = false } = range;
  const bounds = above === undefined ? `from ${min} to ${max}` : `above ${above}, up to ${max}`;
  return {
    default: initial,
    help,
    expected: `a ${whole ? "whole " : ""}number ${bounds}`,
    read(given: unknown): number | undefined {
      const value = typeof given === "string" && given.trim() !== "" ? Number(given) : given;
      if (typeof value !== "number" || (whole && !Number.isInteger(value))) return undefined;
      return value <= max && (above === undefined ? value >= min : value > above) ? value : undefined;
    },
  };
}

export function choiceOption<const Choice extends string>(
  choices: readonly [Choice, ...Choice[]],
  help: string,
): OptionSpec<Choice> {
  return {
    default: choices[0],
    help,
    expected: `one of ${choices.join(", ")}`,
    read: (given: unknown): Choice | undefined => choices.find((choice) => choice === asWord(given)),
  };
}

export function flagOption(initial: boolean, help: string): OptionSpec<boolean> {
  return {
    default: initial,
    help,
    expected: "true or false",
    read(given: unknown): boolean | undefined {
      if (typeof given === "boolean") return given;
      const word = asWord(given);
      return word === "true" || word === "false" ? word === "true" : undefined;
    },
  };
}

export function textOption(expected: string, help: string): OptionSpec<string> {
  return {
    default: "",
    help,
    expected,
    read: (given: unknown): string | undefined => (typeof given === "string" ? given : undefined),
  };
}

function asWord(given: unknown): string | undefined {
  return typeof given === "string" ? given.trim().toLowerCase() : undefined;
}

/** Checks what was given and fills in the defaults. `maxDepth`, `max-depth` and `max_depth` are one option. */
export function readOptions<Options>(owner: string, specs: OptionSpecs<Options>, given: object): Options {
  const entries: [string, OptionSpec<unknown>][] = Object.entries(specs);
  const options = new Map(entries.map(([name, spec]) => [name, spec.default]));
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const entry = entries.find(([name]) => name.toLowerCase() === key.replaceAll(/[-_]/g, "").toLowerCase());
    if (entry === undefined) {
      throw new UsageError("unknown-option", `${owner} has no option ${JSON.stringify(key)}.`, {
        value: key,
        remedy: entries.length > 0 ? `Its options are: ${[...options.keys()].join(", ")}.` : "It takes none.",
      });
    }
    const [name, spec] = entry;
    const read = spec.read(value);
    if (read === undefined) {
      const shown = typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value);
      throw new UsageError("bad-option", `${owner} cannot take ${shown} for its option "${name}".`, {
        value,
        remedy: `Give ${spec.expected}.`,
      });
    }
    options.set(name, read);
  }
  return Object.fromEntries(options) as Options;
}

export function isRecord(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
