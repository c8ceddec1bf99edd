import { InvalidArgumentError } from "commander";

type Parser<T> = (value: string) => T;

/** Parses a whole number in a range. */
export function integer(least: number, most = Number.MAX_SAFE_INTEGER): Parser<number> {
  return (value) => {
    const number = /^\s*-?\d+\s*$/.test(value) ? Number(value) : Number.NaN;
    if (number >= least && number <= most) return number;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** Parses a number in a range. */
export function decimal(least: number, most: number): Parser<number> {
  return (value) => {
    const number = value.trim() === "" ? Number.NaN : Number(value);
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a number from ${least} to ${most}.`);
  };
}

const DAY_IN_SECONDS = 86_400;

/** Parses a time in seconds, of at most a day, and leaves it in seconds. */
export function seconds(least: number): Parser<number> {
  return decimal(least, DAY_IN_SECONDS);
}

/** Parses a size such as `500000`, `500KB` or `2.5MiB` into bytes. */
export function byteSize(value: string): number {
  const [, amount, prefix = "", binary] = /^\s*(\d+(?:\.\d+)?)\s*(?:([kmg])(i)?)?b?\s*$/i.exec(value) ?? [];
  const power = prefix ? "kmg".indexOf(prefix.toLowerCase()) + 1 : 0;
  const bytes = Math.round(Number(amount) * (binary ? 1024 : 1000) ** power);
  if (bytes >= 1) return bytes;
  throw new InvalidArgumentError("Give a size such as 500000, 500KB or 10MB.");
}

/** Collects the values of an option that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
