import type { ComponentChildren, VNode } from "preact";
import { jobsApi } from "../api/jobs-api.js";
import { ApiError } from "../api/request.js";
import type { Job } from "../api/types.js";
import { useSession } from "../app/session.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Loaded } from "../components/loaded.js";
import { ViewHeading } from "../components/view-heading.js";
import { useLoad } from "../hooks/use-load.js";
import { usePolling } from "../hooks/use-polling.js";
import { formatCode, formatMoment } from "../text/format.js";
import { isLive } from "./is-live.js";
import { JobControls } from "./job-controls.js";
import { JobProgress } from "./job-progress.js";
import { jobTitle } from "./job-title.js";

interface Props<Kind extends Job> {
  kind: Kind["kind"];
  /** As it stands in the address. */
  id: string;
  actions?(job: Kind): ComponentChildren;
  children(job: Kind, reload: () => void): ComponentChildren;
}

/** Watches one job: its progress and controls, and below them what its kind has to show. */
export function JobPage<Kind extends Job>({ kind, id, actions, children }: Props<Kind>): VNode {
  const { topics } = useSession();
  const load = useLoad(() => jobsApi.jobOfKind<Kind>(kind, id));
  const isDeleted = load.error instanceof ApiError && load.error.code === "not-found";
  usePolling(load, isLive(load.value) && !isDeleted);
  const job = load.value;
  return (
    <>
      <a class="back" href={`/${kind}`}>
        ← New {kind}
      </a>
      <ViewHeading title={job ? jobTitle(job, topics) : formatCode(kind)}>
        {job && `Started ${formatMoment(job.createdAt)}`}
      </ViewHeading>
      <Loaded load={load} keepsValue>
        {(job) => (
          <>
            <div class="card stack">
              <JobProgress job={job} />
              <ErrorNotice error={job.error} />
              <JobControls job={job} onChange={load.reload}>
                {actions?.(job)}
              </JobControls>
            </div>
            {children(job, load.reload)}
          </>
        )}
      </Loaded>
    </>
  );
}
