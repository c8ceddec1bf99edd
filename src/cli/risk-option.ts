import { InvalidArgumentError, Option } from "commander";
import { RISK_IDS, type RiskId } from "../core/ids.js";

/** `--risk`, which may be given several times. */
export function riskOption(purpose: string): Option {
  const description = `${purpose}: ${RISK_IDS.join(", ")}; repeat it for more`;
  return new Option("--risk <id>", description).argParser((typed, earlier: RiskId[] = []) => {
    const risk = RISK_IDS.find((id) => id === typed.trim().toLowerCase());
    if (!risk) throw new InvalidArgumentError(`Give one of ${RISK_IDS.join(", ")}.`);
    return earlier.includes(risk) ? earlier : [...earlier, risk];
  });
}
