/** The tenant's agents and tools. Without the right to read them, `data` stays undefined. */
import { useQuery, useSession } from "../api.ts";

function byName<Item extends { name: string }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.name.localeCompare(b.name));
}

export function useAgents() {
  const { can } = useSession();
  return useQuery(can("config:read") ? ["agents"] : null, (client) =>
    client.agents.list({ limit: 1000 }).all().then(byName),
  );
}

export function useTools() {
  const { can, isBackend } = useSession();
  return useQuery(can("config:read") && isBackend ? ["tools"] : null, (client) =>
    client.tools.list({ limit: 1000 }).all().then(byName),
  );
}
