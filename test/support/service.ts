import { readSettings, type Service, type ServiceOptions, startService } from "@countersign/cli";
import { afterAll, beforeAll } from "vitest";
import { createApi, createTenant } from "./api.ts";
import { ADMIN_KEY, createStorage, type Env, type Storage, TEST_ENV } from "./storage.ts";

export interface UseServiceOptions extends ServiceOptions {
  /** Settings, as environment variables. */
  env?: Env;
}

/**
 * Runs a service in this process, on a database of its own, for the tests of one file.
 * `url`, `env` and `runtime` exist once the tests have begun.
 */
export function useService({ env, ...options }: UseServiceOptions = {}) {
  let storage: Storage | undefined;
  let service: Service | undefined;
  const fullEnv = (): Env => ({ ...TEST_ENV, PORT: "0", ...storage?.env, ...env });

  function running(): Service {
    if (!service) throw new Error("The service runs only from beforeAll to afterAll");
    return service;
  }

  beforeAll(async () => {
    storage = await createStorage();
    service = await startService(readSettings(fullEnv()), options);
  });
  afterAll(async () => {
    await service?.close();
    await storage?.remove();
  });

  const admin = createApi(() => running().url, ADMIN_KEY);
  return {
    admin,
    adminKey: ADMIN_KEY,
    newTenant: (limits?: object) => createTenant(admin, limits),
    /** Stops gracefully and starts on the same database, with these settings changed. */
    async restart(changes?: Env) {
      await running().close();
      service = await startService(readSettings({ ...fullEnv(), ...changes }), options);
    },
    get url() {
      return running().url;
    },
    get runtime() {
      return running().runtime;
    },
    get env() {
      return fullEnv();
    },
  };
}
