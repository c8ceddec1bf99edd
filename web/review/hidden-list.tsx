import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/api.js";
import { withQuery } from "../api/with-query.js";
import { Empty } from "../components/empty.js";
import { ErrorNotice } from "../components/error-notice.js";
import { HideButton } from "../components/hide-button.js";
import { Loaded } from "../components/loaded.js";
import { Pager, pagingOf } from "../components/pager.js";
import { SettledList } from "../components/settled-list.js";
import { useAction } from "../hooks/use-action.js";
import { useLoad } from "../hooks/use-load.js";

export function HiddenList({ page }: { page: number }): VNode {
  const hidden = useLoad(() => api.hiddenSites(pagingOf(page)), page);
  const [address, setAddress] = useState("");
  const { run, busy, error } = useAction();

  function hide(event: Event): void {
    event.preventDefault();
    void run(async () => {
      await api.hide(address);
      setAddress("");
      hidden.reload();
    });
  }

  return (
    <>
      <form class="row" onSubmit={hide}>
        <input
          type="text"
          class="grow"
          aria-label="Site to hide"
          placeholder="example.org"
          required
          value={address}
          onInput={(event) => setAddress(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-busy={busy}>
          Hide from visitors
        </button>
      </form>
      <ErrorNotice error={error} />
      <Loaded load={hidden} keepsValue>
        {({ total, items }) => (
          <>
            {total === 0 && (
              <Empty icon="web" title="No site is hidden">
                Visitors never see an intranet's pages, or those that needed a password.
              </Empty>
            )}
            <SettledList label="Hidden sites" load={hidden}>
              {items.map(({ host }) => (
                <li key={host}>
                  <div class="row">
                    <p class="strong one-line grow">{host}</p>
                    <HideButton host={host} isHidden onChange={hidden.reload} />
                  </div>
                </li>
              ))}
            </SettledList>
            <Pager page={page} total={total} linkTo={(page) => withQuery("/review/hidden", { page })} />
          </>
        )}
      </Loaded>
    </>
  );
}
