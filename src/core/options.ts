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

/** A value that an option does not take. */
export class OptionError extends UsageError {
  constructor(
    owner: string,
    readonly option: string,
    readonly expected: string,
    value: unknown,
  ) {
    super("invalid-option", `${owner} cannot take ${shown(value)} for its option "${option}".`, {
      value,
      remedy: `Give ${expected}.`,
    });
  }
}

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

/** An option that is taken as it is, if it passes a test. */
export function plainOption<Value>(
  expected: string,
  accepts: (given: unknown) => boolean,
): OptionSpec<Value | undefined> {
  return { default: undefined, help: "", expected, read: (given) => (accepts(given) ? (given as Value) : undefined) };
}

/** A whole number in a range, with no default. */
export function countOption(min: number, max: number = Number.MAX_SAFE_INTEGER): OptionSpec<number | undefined> {
  const spec = { ...numberOption(0, { min, max, whole: true }, ""), default: undefined };
  return max === Number.MAX_SAFE_INTEGER ? { ...spec, expected: `a whole number of ${min} or more` } : spec;
}

export const SWITCH = flagOption(false, "");
export const TEXT = textOption("a string", "");
export const TEXT_LIST = plainOption<string[]>(
  "a list of strings",
  (given) => Array.isArray(given) && given.every((entry) => typeof entry === "string"),
);
export const FUNCTION = plainOption<never>("a function", (given) => typeof given === "function");
export const SIGNAL = plainOption<AbortSignal>("an AbortSignal", (given) => given instanceof AbortSignal);
export const OBJECT = plainOption<never>("an object", isRecord);

/** Specs for every one of some options, whatever type each has. */
export type SpecsOf<Options> = { readonly [Name in keyof Options]-?: OptionSpec<unknown> };

/**
 * The one check of options: it refuses an unknown name or a wrong value with the code `invalid-option`, and gives the
 * options that were given. `maxDepth`, `max-depth` and `max_depth` are one option. `owner` begins the message.
 */
export function checkOptions<Options>(owner: string, specs: SpecsOf<NoInfer<Options>>, given: Options): Options {
  if (!isRecord(given) || "toBytes" in given) {
    throw new UsageError("invalid-option", `${owner} takes its options as a plain object.`, {
      value: given,
      remedy: "model" in specs ? "To use a model of your own, pass { model }." : optionsOf(specs),
    });
  }
  const options: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const name = Object.hasOwn(specs, key) ? key : nameSpelt(key, owner, specs);
    const spec: OptionSpec<unknown> = specs[name as keyof Options];
    options[name] = spec.read(value);
    if (options[name] !== undefined) continue;
    throw new OptionError(owner, name, spec.expected, value);
  }
  return options as Options;
}

/** As `checkOptions`, with the defaults filled in. */
export function readOptions<Options>(owner: string, specs: OptionSpecs<Options>, given: object): Options {
  const defaults = Object.entries<OptionSpec<unknown>>(specs).map(([name, spec]) => [name, spec.default]);
  return { ...Object.fromEntries(defaults), ...checkOptions(owner, specs, given) };
}

/** Those of a larger set of options, such as a command's flags, that have a spec and a value. */
export function pickOptions<Options>(specs: SpecsOf<NoInfer<Options>>, from: Options): Options {
  const given = Object.keys(specs).map((name) => [name, from[name as keyof Options]]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

/** The option that a key stands for, however it is spelt. */
export function optionNamed(key: string, specs: object): string | undefined {
  const letters = key.replaceAll(/[-_]/g, "").toLowerCase();
  return Object.keys(specs).find((known) => known.toLowerCase() === letters);
}

function nameSpelt(key: string, owner: string, specs: object): string {
  const name = optionNamed(key, specs);
  if (name !== undefined) return name;
  const problem = `${owner} has no option ${JSON.stringify(key)}.`;
  throw new UsageError("invalid-option", problem, { value: key, remedy: optionsOf(specs) });
}

function optionsOf(specs: object): string {
  const names = Object.keys(specs);
  return names.length > 0 ? `Its options are: ${names.join(", ")}.` : "It takes none.";
}

function shown(value: unknown): string {
  if (typeof value === "function") return "a function";
  try {
    return (typeof value === "object" || typeof value === "string" ? JSON.stringify(value) : String(value)).slice(
      0,
      200,
    );
  } catch {
    return "this object";
  }
}

export function isRecord(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
