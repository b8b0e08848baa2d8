import { ApiError, createClient } from "@countersign/client";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { SWRConfig } from "swr";
import { type Session, SessionContext, useAction } from "./api.ts";
import { Field, fieldsOf } from "./ui/forms.tsx";
import { Brand, Button } from "./ui/layout.tsx";
import { Failure, Loading } from "./ui/states.tsx";
import { ThemeButton } from "./ui/theme.tsx";

const KEY = "countersign.key";

/** Takes `#key=` out of the address, so that it is neither seen nor copied along. */
function takeLinkedKey(): string | null {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (key !== null) history.replaceState(null, "", location.pathname + location.search);
  return key;
}

function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.status === 401;
}

/** Shows its children once there is a key that the service accepts. */
export function SignedIn({ children }: { children: ReactNode }) {
  const [state, setState] = useState<{ session?: Session; error?: unknown }>();

  const signOut = useCallback((error?: unknown) => {
    sessionStorage.clear();
    localStorage.removeItem(KEY);
    setState({ error });
  }, []);

  const signIn = useCallback(
    async (apiKey: string, storage = sessionStorage) => {
      const client = createClient({ apiKey, retries: 1 });
      const caller = await client.me();
      storage.setItem(KEY, apiKey);
      setState({ session: { client, caller, signOut: () => signOut() } });
    },
    [signOut],
  );

  useEffect(() => {
    function start(key: string | null) {
      if (!key) return setState({});
      signIn(key).catch((error) => (isRefusal(error) ? signOut(error) : setState({ error })));
    }
    function followLink() {
      const key = takeLinkedKey();
      if (key) start(key);
    }
    start(takeLinkedKey() ?? sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
    addEventListener("hashchange", followLink);
    return () => removeEventListener("hashchange", followLink);
  }, [signIn, signOut]);

  if (!state) return <Loading />;
  if (!state.session) return <SignInForm error={state.error} signIn={signIn} />;
  const reading = {
    // A cache for each key, so that none sees what another has read.
    provider: () => new Map(),
    dedupingInterval: 0,
    onError: (error: unknown) => isRefusal(error) && signOut(error),
    shouldRetryOnError: (error: unknown) =>
      !(error instanceof ApiError) || error.status === 429 || error.status >= 500,
  };
  return (
    <SessionContext key={state.session.caller.key_id} value={state.session}>
      <SWRConfig value={reading}>{children}</SWRConfig>
    </SessionContext>
  );
}

function SignInForm(props: { error: unknown; signIn(key: string, to: Storage): Promise<void> }) {
  const action = useAction();
  async function submit({ key = "", stay }: Record<string, string>) {
    await props.signIn(key, stay ? localStorage : sessionStorage).catch((error) => {
      const isAdmin = error instanceof ApiError && error.errors[0]?.path === "Countersign-Tenant";
      throw isAdmin ? new Error("That is the admin key. Sign in with a tenant's key.") : error;
    });
  }
  return (
    <main className="sign-in">
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          const fields = fieldsOf(event.currentTarget);
          action.run(() => submit(fields));
        }}
      >
        <Brand />
        <div>
          <h1>Sign in</h1>
          <p className="muted">
            Use one of your tenant's API keys. <code>npm start</code> prints one.
          </p>
        </div>
        <Field label="API key" name="key" type="password" required autoFocus />
        <label className="row">
          <input type="checkbox" name="stay" /> Stay signed in on this device
        </label>
        <Failure error={action.error ?? props.error} />
        <Button type="submit" kind="primary" disabled={action.busy}>
          Sign in
        </Button>
      </form>
      <ThemeButton />
    </main>
  );
}
