import { LRUCache } from "lru-cache";
import { isAncestorLabel } from "../../core/model/label-tree.js";
import { reasonOf } from "../../pipeline/result-reason.js";
import { digestOf } from "../../runs/output/result-format.js";
import { RunSummary } from "../../runs/run-summary.js";
import { cellText } from "../../sources/cell.js";
import { SERVER_LIMITS } from "../limits.js";
import type { BatchRows, RowsQuery } from "../schemas/job-results.js";
import type { JobRow } from "../server-tables.js";
import type { Services } from "../services.js";
import { type BatchRow, readRows, readRowsAt } from "./batch-files.js";
import { type BatchRequest, countsOf } from "./batch-job.js";
import { CurrentResults } from "./current-results.js";

const TEXT_LENGTH = 200;

/** A batch's rows as the corrections leave them: their counts, and their positions by status and best topic. */
interface RowIndex {
  stamp: string;
  summary: RunSummary;
  groups: { status: string; topic: string | undefined; positions: number[] }[];
}

/** Lists batches' rows. A correction can move any row, so filters go by one pass over them, which is remembered. */
export class BatchRowLists {
  readonly #indexes = new LRUCache<number, RowIndex>({
    maxSize: 2 * SERVER_LIMITS.jobRows,
    sizeCalculation: ({ summary }) => summary.rows + SERVER_LIMITS.pageSize,
  });

  constructor(private readonly services: Pick<Services, "directory" | "models" | "jobs">) {}

  async list(job: JobRow, { status, topic, limit, offset }: RowsQuery): Promise<BatchRows> {
    const { directory, models, jobs } = this.services;
    const { model } = models;
    const request: BatchRequest = JSON.parse(job.request);
    const current = await CurrentResults.open(directory.db, model, request);
    const { summary, groups } = await this.#indexOf(job, current);
    const isInTopic = (id = ""): boolean => topic === undefined || id === topic || isAncestorLabel(topic, id);
    const wanted = groups.filter((group) => group.status === (status ?? group.status) && isInTopic(group.topic));
    const first = Uint32Array.from(wanted.flatMap(({ positions }) => positions.slice(0, offset + limit))).sort();
    const rows = await current.of(await readRowsAt(jobs.db, job.id, [...first.subarray(offset, offset + limit)]));
    return {
      total: wanted.reduce((sum, { positions }) => sum + positions.length, 0),
      items: rows.map(listedRow),
      ...countsOf(summary, request, model),
    };
  }

  async #indexOf(job: JobRow, current: CurrentResults): Promise<RowIndex> {
    const stamp = `${job.updated_at} ${current.stamp}`;
    const known = this.#indexes.get(job.id);
    if (known?.stamp === stamp) return known;
    const summary = new RunSummary();
    const groups = new Map<string, RowIndex["groups"][number]>();
    for await (const rows of readRows(this.services.jobs.db, job.id)) {
      for (const { position, result } of await current.of(rows)) {
        const digest = digestOf(result);
        const key = `${digest.status} ${digest.topic}`;
        if (!groups.has(key)) groups.set(key, { status: digest.status, topic: digest.topic, positions: [] });
        groups.get(key)!.positions.push(position);
        summary.add(digest);
      }
    }
    const index = { stamp, summary, groups: [...groups.values()] };
    this.#indexes.set(job.id, index);
    return index;
  }
}

function listedRow({ position, result, columns }: BatchRow): BatchRows["items"][number] {
  const text = columns?.find(([, , about]) => about?.role === "text");
  return { row: position + 1, result, reason: reasonOf(result), text: text && cellText(text[1]).slice(0, TEXT_LENGTH) };
}
