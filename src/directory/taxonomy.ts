import { UsageError } from "../core/errors.js";
import { lastStepOf } from "../core/model/label-tree.js";
import type { Topic } from "../core/result.js";
import { fold } from "../core/text/fold.js";
import type { Sql } from "./tables.js";

const SUGGESTIONS = 12;

/** The topics that a database holds, parents before their children. */
export class Taxonomy {
  private constructor(private readonly names: ReadonlyMap<string, string>) {}

  static async read(db: Sql): Promise<Taxonomy> {
    const rows = await db.selectFrom("topics").select(["id", "name"]).orderBy("position").execute();
    return new Taxonomy(new Map(rows.map(({ id, name }) => [id, name])));
  }

  /** A model's topics, for work without a database. */
  static of(labels: readonly string[], nameOf: (id: string) => string = (id) => id): Taxonomy {
    return new Taxonomy(new Map(labels.map((id) => [id, nameOf(id)])));
  }

  get ids(): string[] {
    return [...this.names.keys()];
  }

  has(id: string): boolean {
    return this.names.has(id);
  }

  /** Whether a model's labels are some of these topics, or all of them and more. */
  fits(labels: readonly string[]): boolean {
    const shared = labels.filter((id) => this.has(id)).length;
    return shared === labels.length || shared === this.names.size;
  }

  topic(id: string, score: number): Topic {
    return { id, name: this.names.get(id) ?? id.replaceAll("/", " > "), score };
  }

  /** The id that a person means by an id, a name or an unmistakable last step, in any letter case. */
  resolve(typed: string): string {
    if (this.has(typed)) return typed;
    const wanted = plain(typed);
    const spellings = (id: string): string[] => [plain(id), plain(this.names.get(id)!)];
    const where = (test: (spelling: string) => boolean): string[] => this.ids.filter((id) => spellings(id).some(test));
    const whole = where((spelling) => spelling === wanted);
    const meant = whole.length > 0 ? whole : where((spelling) => spelling.endsWith(`/${wanted}`));
    if (meant.length === 1) return meant[0]!;
    const start = lastStepOf(wanted).slice(0, 3);
    const near = meant.length > 0 ? meant : where((spelling) => start !== "" && lastStepOf(spelling).startsWith(start));
    throw new UsageError("unknown-topic", `The directory has no single topic "${typed.slice(0, 100)}".`, {
      value: typed,
      remedy:
        near.length > 0
          ? `Did you mean ${near.slice(0, SUGGESTIONS).join(" or ")}?`
          : `Its roots are: ${this.ids.filter((id) => !id.includes("/")).join(", ") || "none yet"}.`,
    });
  }
}

function plain(label: string): string {
  const steps = fold(label.slice(0, 1000)).split(/[/>]/);
  return steps
    .map((step) => step.trim().replace(/[\s_-]+/g, "-"))
    .filter(Boolean)
    .join("/");
}
