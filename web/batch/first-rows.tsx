import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { checkSize } from "../api/check-size.js";
import { jobsApi, type UploadPreview } from "../api/jobs-api.js";
import { useSession } from "../app/session.js";
import { ErrorNotice } from "../components/error-notice.js";
import { Loaded } from "../components/loaded.js";
import { type Load, useLoad } from "../hooks/use-load.js";
import { type TableSettings, withFieldNames } from "./table-fields.js";

/** Each look sends the file again, so none is taken while an encoding is being typed. */
const TYPING_MS = 400;

const ROLES = { url: "Address", html: "HTML", text: "Text", id: "Id" };

/** How the server would read a file with these settings. */
export function useUploadPreview(file: File | undefined, settings: TableSettings): Load<UploadPreview | undefined> {
  const { server } = useSession();
  const { urlColumn, textColumn, htmlColumn, sheet } = settings;
  const [encoding, setEncoding] = useState(settings.encoding);
  useEffect(() => {
    const timer = setTimeout(() => setEncoding(settings.encoding), settings.encoding ? TYPING_MS : 0);
    return () => clearTimeout(timer);
  }, [settings.encoding]);
  const query = { urlColumn, textColumn, htmlColumn, sheet, encoding };
  return useLoad(
    async (signal) => {
      if (!file) return undefined;
      checkSize(file, server.details?.limits.uploadBytes);
      return jobsApi.previewBatch(file, query, signal);
    },
    [file?.name, file?.size, file?.lastModified, query],
  );
}

/** The start of a file, with the columns that will be read marked. */
export function FirstRows({ load }: { load: Load<UploadPreview | undefined> }): VNode {
  return (
    <Loaded load={load} label="Reading the file">
      {(preview) => {
        const { columns, rows, reading, sheet, sheets = [], problem } = preview!;
        const firstProblem = rows.find((row) => row.problem)?.problem;
        return (
          <div class="stack tight">
            {reading && !problem && (
              <p>
                Will read <bdi>{reading}</bdi>
                {sheets.length > 1 && <bdi>, on the sheet "{sheet}"</bdi>}.
              </p>
            )}
            {columns.length > 0 && <Grid columns={columns} rows={rows} />}
            {problem ? (
              <ErrorNotice error={{ message: withFieldNames(problem.message) }} />
            ) : (
              firstProblem && <p class="muted fine">This row will fail. {withFieldNames(firstProblem)}</p>
            )}
          </div>
        );
      }}
    </Loaded>
  );
}

function Grid({ columns, rows }: Pick<UploadPreview, "columns" | "rows">): VNode {
  const classOf = (at: number): string | undefined => columns[at]?.role && "read";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <section class="table-frame" aria-label="The first rows" tabIndex={0}>
      <table class="first-rows">
        <thead>
          <tr>
            {columns.map(({ name, role }, at) => (
              <th key={at} scope="col" class={classOf(at)}>
                <bdi>{name}</bdi>
                {role && (
                  <span class="badge" data-tone="good">
                    {ROLES[role]}
                  </span>
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells }, row) => (
            <tr key={row}>
              {cells.map((cell, at) => (
                <td key={at} class={classOf(at)}>
                  <bdi>{cell}</bdi>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
