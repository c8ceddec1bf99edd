import { type Command, InvalidArgumentError } from "commander";
import { withoutCredentials } from "../../core/credentials.js";
import { UsageError } from "../../core/errors.js";
import type { RiskId } from "../../core/ids.js";
import { SQUID_DEFAULTS } from "../../filter/squid/limits.js";
import { terminalText } from "../../runs/output/text-format.js";
import { databaseOption } from "../database.js";
import { interruption } from "../interruption.js";
import { decimal, repeated } from "../option-parsers.js";
import { riskOption } from "../risk-option.js";

interface Flags {
  db: string;
  topic?: string[];
  risk?: RiskId[];
  minScore: number;
  unknown: "OK" | "ERR";
  allow?: string[];
  allowList?: string[];
  maxAge: number;
  fetch: boolean;
  model?: string;
  userAgent?: string;
}

export function register(program: Command): void {
  program
    .command("squid-helper")
    .description("tell Squid whether a site offers some risks or is in some topics (an external ACL helper)")
    .addOption(databaseOption())
    .addOption(riskOption("answer OK for a site that offers this"))
    .option("--topic <id>", "answer OK for this topic and those under it; repeat it for more", repeated)
    .option(
      "--min-score <score>",
      "only where the risk or topic has this score or more",
      decimal(0, 1),
      SQUID_DEFAULTS.minScore,
    )
    .option("--unknown <answer>", "OK or ERR, for a site whose topic is not known", answerCode, "ERR")
    .option("--allow <site>", "always answer ERR for this site and its subdomains; repeat it for more", repeated)
    .option("--allow-list <file>", "the same for each site in a file", repeated)
    .option("--max-age <days>", "classify a site again after this time", decimal(0, 36_500), SQUID_DEFAULTS.maxAgeDays)
    .option("--no-fetch", "only read the directory, and classify nothing")
    .option("-m, --model <file>", "default: the directory's own, else the bundled one")
    .option("--user-agent <text>", "the name under which front pages are asked for")
    .action(squidHelper);
}

async function squidHelper({
  topic: topics,
  risk: risks,
  maxAge: maxAgeDays,
  userAgent,
  ...flags
}: Flags): Promise<void> {
  if (!topics && !risks) {
    throw new UsageError("no-topic", "The helper has nothing to look for.", {
      remedy: "Add --risk or --topic, as in: --risk gambling --risk adult",
    });
  }
  const [{ AllowList }, { SiteFilter }, { answerSquid }, { fetchSettings }] = await Promise.all([
    import("../../filter/squid/allow-list.js"),
    import("../../filter/squid/site-filter.js"),
    import("../../filter/squid/answer-squid.js"),
    import("../../net/fetch-options.js"),
  ]);
  // Squid copies standard error to its cache.log.
  const log = (message: string): void => console.error(`webtaxon: ${terminalText(withoutCredentials(message))}`);
  const allowed = await AllowList.read(flags.allow ?? [], flags.allowList ?? [], log);
  const fetch = flags.fetch && { userAgent: fetchSettings({ userAgent }).userAgent };
  const filter = await SiteFilter.open({ ...flags, topics, risks, maxAgeDays, allowed, fetch, log });
  try {
    await answerSquid(filter, process.stdin, process.stdout, interruption());
  } finally {
    process.stdin.destroy();
    await filter.close();
  }
}

function answerCode(typed: string): Flags["unknown"] {
  const code = typed.toUpperCase();
  if (code === "OK" || code === "ERR") return code;
  throw new InvalidArgumentError("Give OK, as for a site in the topics, or ERR, as for any other.");
}
