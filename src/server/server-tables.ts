import type { Kysely } from "kysely";
import type { Tables } from "../directory/tables.js";
import type { Job } from "./schemas/jobs.js";

export interface JobRow {
  id: number;
  kind: Job["kind"];
  state: Job["state"];
  name: string;
  /** JSON, as are `progress` and `error`. */
  request: string;
  progress: string;
  error: string | null;
  /** The server that works on it, until `lease_end`. */
  runner: string | null;
  lease_end: number;
  created_at: number;
  updated_at: number;
}

export interface SubmissionRow {
  id: number;
  url_hash: string;
  url: string;
  topic: string | null;
  note: string | null;
  created_at: number;
}

export type ServerTables = {
  jobs: JobRow;
  job_files: { job_id: number; part: number; bytes: Buffer };
  job_results: { job_id: number; position: number; result: string; input_columns: string | null };
  submissions: SubmissionRow;
};

export type ServerSql = Kysely<Tables & ServerTables>;
