import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { tryToken } from "../api/access.js";
import type { ServerInfo } from "../api/types.js";
import { Form } from "../components/form.js";
import { ViewHeading } from "../components/view-heading.js";

export function SignIn({ server, onSignIn }: { server: ServerInfo; onSignIn(): void }): VNode {
  const [token, setToken] = useState("");

  async function signIn(): Promise<void> {
    // People paste the whole link as well.
    if (await tryToken(token.trim().replace(/^.*#token=/, ""))) return onSignIn();
    throw new Error("That is not this server's token. One that the server made up changes at each start.");
  }

  return (
    <div class="view narrow stack">
      <ViewHeading title="Sign in">
        This server needs its token: the one that <code>webtaxon serve</code> printed, or the value of{" "}
        <code>WEBTAXON_TOKEN</code>.
      </ViewHeading>
      <Form submitLabel="Sign in" onSubmit={signIn}>
        <label class="field">
          Token
          <input
            type="password"
            autocomplete="current-password"
            required
            value={token}
            onInput={(event) => setToken(event.currentTarget.value)}
          />
        </label>
      </Form>
      {server.public && (
        <p>
          The <a href="/directory">directory</a> is open to everyone.
        </p>
      )}
    </div>
  );
}
