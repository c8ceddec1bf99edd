/** A range of UTF-16 units, and the languages written in it; the first is the guess when nothing else tells. */
interface Script {
  readonly first: number;
  readonly last: number;
  readonly languages: readonly string[];
}

/** In ascending order. Each begins and ends with one of Unicode's columns of sixteen. */
const RANGES: [first: number, last: number, languages: string][] = [
  [0x0370, 0x03ff, "el"],
  [0x0400, 0x052f, "ru uk bg sr mk be kk mn ky tg tt uz"],
  [0x0530, 0x058f, "hy"],
  [0x0590, 0x05ff, "he yi"],
  [0x0600, 0x06ff, "ar fa ur ps ku ug"],
  [0x0780, 0x07bf, "dv"],
  [0x0900, 0x097f, "hi mr ne"],
  [0x0980, 0x09ff, "bn as"],
  [0x0a00, 0x0a7f, "pa"],
  [0x0a80, 0x0aff, "gu"],
  [0x0b00, 0x0b7f, "or"],
  [0x0b80, 0x0bff, "ta"],
  [0x0c00, 0x0c7f, "te"],
  [0x0c80, 0x0cff, "kn"],
  [0x0d00, 0x0d7f, "ml"],
  [0x0d80, 0x0dff, "si"],
  [0x0e00, 0x0e7f, "th"],
  [0x0e80, 0x0eff, "lo"],
  [0x0f00, 0x0fff, "bo"],
  [0x1000, 0x109f, "my"],
  [0x10a0, 0x10ff, "ka"],
  [0x1200, 0x137f, "am ti"],
  [0x1780, 0x17ff, "km"],
  [0x3040, 0x30ff, "ja"],
  [0x3400, 0x9fff, "zh ja"],
  [0xac00, 0xd7af, "ko"],
];

export const SCRIPTS: readonly Script[] = RANGES.map(([first, last, languages]) => ({
  first,
  last,
  languages: languages.split(" "),
}));

/** Stands for every script that is not in `SCRIPTS`. */
export const LATIN = -1;

/** The index in `SCRIPTS` of a unit's script. */
export function scriptOf(unit: number): number {
  for (let script = 0; script < SCRIPTS.length && unit >= SCRIPTS[script]!.first; script++) {
    if (unit <= SCRIPTS[script]!.last) return script;
  }
  return LATIN;
}

/** Letters that only one or two languages use much. They settle texts too short to have function words. */
export const TELLING_LETTERS: ReadonlyMap<number, readonly string[]> = new Map(
  Object.entries({
    ro: "șțţ",
    "ro vi": "ă",
    "ro tr": "ş",
    cs: "řěů",
    sk: "ľĺŕ",
    "cs sk": "ýťň",
    pl: "łśźżń",
    lt: "ėįų",
    lv: "āēīķļņ",
    hu: "őű",
    tr: "ğıİ",
    es: "ñ¿¡",
    pt: "ã",
    de: "ß",
    "da no": "æø",
    vi: "ơưạảấầếệịọốộớờợủứ",
    fa: "پچژگکی",
    ar: "ةإأ",
    ur: "ےںٹڑڈہھ",
    uk: "їєі",
    ru: "ыэё",
    sr: "ђћјљњ",
    as: "ৰৱ",
  }).flatMap(([languages, letters]) =>
    [...letters].map((letter): [number, string[]] => [letter.charCodeAt(0), languages.split(" ")]),
  ),
);
