import { setTimeout as delay } from "node:timers/promises";
import type { Cluster, Member } from "./cluster.ts";
import { type Random, randomOf, weighted } from "./random.ts";

/** How far past the lease a freeze may last. */
export const LONGEST_OVERSTAY_MS = 2000;

interface Fault {
  /** A target suffers one fault at a time. Faults of different targets overlap. */
  target: object;
  strike(): Promise<void>;
  /** Resolves when the target serves again. */
  recovered?(): Promise<void>;
}

const ofMember = (member: Member, strike: (member: Member) => Promise<void>): Fault => ({
  target: member,
  strike: () => strike(member),
  recovered: () => member.ready(),
});

function outage(server: Cluster["postgres"], ms: number): Fault {
  return {
    target: server,
    strike: () =>
      server
        .kill()
        .then(() => delay(ms))
        .then(server.start),
  };
}

function freeze(members: Member[], leaseMs: number, random: Random): Fault {
  const ms = leaseMs + random.between(500, LONGEST_OVERSTAY_MS);
  return ofMember(random.pick(members), (member) => member.freeze(ms));
}

const FAULTS = {
  "worker killed": ({ workers }, random) =>
    ofMember(random.pick(workers), (worker) => worker.kill("SIGKILL")),
  "worker frozen": ({ workers, leaseMs }, random) => freeze(workers, leaseMs, random),
  "worker stopped": ({ workers }, random) =>
    ofMember(random.pick(workers), (worker) => worker.kill("SIGTERM")),
  "API killed": ({ apis }, random) => ofMember(random.pick(apis), (api) => api.kill("SIGKILL")),
  "API frozen": ({ apis, leaseMs }, random) => freeze(apis, leaseMs, random),
  "Redis flushed": ({ redis }) => ({ target: redis, strike: redis.flush }),
  "Redis restarted": ({ redis }, random) => outage(redis, random.between(0, 2000)),
  "PostgreSQL crashed": ({ postgres, leaseMs }, random) =>
    outage(postgres, random.between(0, leaseMs * 1.3)),
} satisfies Record<string, (cluster: Cluster, random: Random) => Fault>;

type Kind = keyof typeof FAULTS;

const DECK = weighted<Kind>({
  "worker killed": 6,
  "worker frozen": 4,
  "worker stopped": 1,
  "API killed": 2,
  "API frozen": 1,
  "Redis flushed": 2,
  "Redis restarted": 2,
  "PostgreSQL crashed": 2,
});

/** Deals from a deck until it is empty, so that even a short run meets every kind. */
function deal(random: Random, count: number): Kind[] {
  const deck: Kind[] = [];
  return Array.from({ length: count }, () => {
    if (deck.length === 0) deck.push(...DECK);
    return deck.splice(random.between(0, deck.length), 1)[0] as Kind;
  });
}

/** Strikes `count` times, each time after `stir` has put work in flight, and waits for all to recover. */
export async function inflictFaults(
  cluster: Cluster,
  { seed, count }: { seed: string; count: number },
  stir: (index: number, random: Random) => Promise<void>,
): Promise<Kind[]> {
  const kinds = deal(randomOf(seed, "deck"), count);
  const suffering = new Map<object, Promise<void>>();
  for (const [index, kind] of kinds.entries()) {
    const random = randomOf(seed, `fault ${index}`);
    const { target, strike, recovered }: Fault = FAULTS[kind](cluster, random);
    await suffering.get(target);
    await stir(index, random);
    suffering.set(target, strike().then(recovered));
  }
  await Promise.all(suffering.values());
  return kinds;
}
