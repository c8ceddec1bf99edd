/** The forms of a noun after a number, by CLDR's plural rules. `other` stands in for those left out. */
type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

export interface Counting {
  number(value: number): string;
  /** Gives the function that writes `1 page` and `1,200 pages`. */
  counted(forms: Forms): (count: number) => string;
}

export function countingIn(language: string): Counting {
  const numbers = new Intl.NumberFormat(language);
  const plurals = new Intl.PluralRules(language);
  return {
    number: (value) => numbers.format(value),
    counted: (forms) => (count) => `${numbers.format(count)} ${forms[plurals.select(count)] ?? forms.other}`,
  };
}
