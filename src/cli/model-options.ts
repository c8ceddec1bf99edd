import { type Command, InvalidArgumentError, Option } from "commander";
import { LEARNER_ALIASES } from "../core/learners/choose-learner.js";
import { learners } from "../core/learners/registry.js";
import { LINK_OPTIONS, LINKS_PRESET } from "../train/links/link-options.js";
import { PRESETS } from "../train/presets.js";
import { ANSWER_OPTIONS, FEATURE_OPTIONS, type ModelOptions } from "../train/train-options.js";

/** Switches that are on unless turned off, at least for some learner or preset. */
const NEGATABLE = ["sublinear", "unitLength", "knowledge", "neighbours", "siteTopics"];
const SWITCH_VALUES = "true or false";

/** Adds a flag for each feature and answer option. `checkModelOptions` checks their values. */
export function addModelOptions(command: Command): Command {
  const groups = [
    ["Features:", FEATURE_OPTIONS],
    [`Links (${LINKS_PRESET}):`, LINK_OPTIONS],
    ["Answers:", ANSWER_OPTIONS],
  ] as const;
  for (const [heading, specs] of groups) {
    for (const [name, { help, expected }] of Object.entries(specs)) {
      const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
      const choices = /^one of (.*)/.exec(expected)?.[1];
      const value =
        expected === SWITCH_VALUES ? "" : choices ? " <name>" : /number/.test(expected) ? " <n>" : " <text>";
      const description = NEGATABLE.includes(name) ? `${help}; --no-${flag} does not` : help;
      command.addOption(
        new Option(`--${flag}${value}`, choices ? `${help}: ${choices}` : description).helpGroup(heading),
      );
      if (NEGATABLE.includes(name)) command.addOption(new Option(`--no-${flag}`).hideHelp());
    }
  }
  return command;
}

/** Picks what `addModelOptions` added from a command's flags. */
export function modelOptionsOf(flags: object): ModelOptions {
  return Object.fromEntries(
    Object.entries(flags).filter(([name]) => name in FEATURE_OPTIONS || name in LINK_OPTIONS || name in ANSWER_OPTIONS),
  );
}

/** Collects repeated `name=value` arguments. */
export function namedValue(argument: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(argument) ?? [];
  if (name === undefined) throw new InvalidArgumentError("Write it as name=value, such as c=0.5.");
  return { ...earlier, [name.trim()]: value! };
}

export function learnersHelp(): string {
  const line = (name: string, text: string): string => `  ${name.padEnd(18)}${text}`;
  const learnerLines = [...learners].flatMap(([name, { summary, options }]) => {
    const names = Object.keys(options).join(", ");
    return names && name !== "rules" ? [line(name, summary), line("", `--set ${names}`)] : [line(name, summary)];
  });
  const aliasLines = [...LEARNER_ALIASES].map(([name, { learner, options }]) =>
    line(name, `${learner} with ${Object.entries(options).map((option) => option.join("="))}`),
  );
  const presetLines = [...PRESETS].map(([name, { summary }]) => line(name, summary));
  return ["", "Learners:", ...learnerLines, ...aliasLines, "", "Presets:", ...presetLines].join("\n");
}
