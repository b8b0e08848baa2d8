import { type ServiceOptions, startService } from "../service.ts";
import { readSettings } from "../settings.ts";
import { closeOnSignal } from "../shutdown.ts";

export async function serve({ role }: Pick<ServiceOptions, "role">): Promise<void> {
  const settings = readSettings();
  const { url, runtime, close } = await startService(settings, { role });
  closeOnSignal(() => {
    runtime.log.info("Stopping; a second signal stops at once");
    return close();
  });
  runtime.log.info(
    {
      url,
      role: role ?? "api and worker",
      database: settings.databaseUrl ? "postgres" : `embedded in ${settings.dataDir}`,
      queue: settings.redisUrl ? "redis" : "database",
    },
    "Countersign is ready",
  );
}
