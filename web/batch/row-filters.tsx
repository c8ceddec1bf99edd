import type { VNode } from "preact";
import type { BatchJob } from "../api/types.js";
import { navigate } from "../app/navigation.js";
import { useSession } from "../app/session.js";
import { formatCode, formatNumber } from "../text/format.js";

export interface RowFilter {
  status?: string;
  topic?: string;
}

interface Props {
  counts: Pick<BatchJob, "statuses" | "topics">;
  filter: RowFilter;
  linkTo(filter: RowFilter): string;
}

export function RowFilters({ counts, filter, linkTo }: Props): VNode {
  const { topics } = useSession();
  const byTopic = new Map<string, number>();
  for (const { id, count } of counts.topics) {
    const above = topics.lineageOf(id).map((topic) => topic.id);
    for (const each of new Set([...above, id])) byTopic.set(each, (byTopic.get(each) ?? 0) + count);
  }

  function select(name: keyof RowFilter, given: Map<string, number>, nameOf: (id: string) => string): VNode {
    const chosen = filter[name];
    // A correction may have moved the last row of what is chosen.
    const all = chosen && !given.has(chosen) ? [...given, [chosen, 0] as const] : [...given];
    return (
      <label class="field">
        {formatCode(name)}
        <select
          value={chosen ?? ""}
          onChange={({ currentTarget }) => navigate(linkTo({ ...filter, [name]: currentTarget.value }))}
        >
          <option value="">Any</option>
          {all
            .sort(([a], [b]) => nameOf(a).localeCompare(nameOf(b), topics.language))
            .map(([id, count]) => (
              <option key={id} value={id}>
                {nameOf(id)} ({formatNumber(count)})
              </option>
            ))}
        </select>
      </label>
    );
  }

  const byStatus = new Map(counts.statuses.map(({ id, count }) => [id, count]));
  return (
    <div class="row filters">
      {select("status", byStatus, (id) => (id === "ok" ? "OK" : formatCode(id)))}
      {select("topic", byTopic, (id) => topics.nameOf(id))}
    </div>
  );
}
