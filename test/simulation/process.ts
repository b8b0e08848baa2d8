/** A worker process: the engine's real drivers and late replies, over ports that the schedule controls. */
import { createLateReplies, Driver, type WorkerContext } from "@countersign/engine";
import type { StepContext } from "@countersign/gate";
import { createPorts, Outage } from "./ports.ts";
import type { Row } from "./store.ts";
import { LEASE_MS } from "./tenant.ts";
import type { World } from "./world.ts";

export class Process {
  /** A frozen process gets no answer until it thaws, and a dead one never again. */
  state: "running" | "frozen" | "dead" = "running";
  /** With each driver, how many of its run's `notices` it has been told of. */
  readonly drivers = new Map<Driver, { row: Row; notices: number }>();
  /** The calls whose success this process has learnt of, and so must store, each with its run's id. */
  readonly successes = new Map<string, string>();
  readonly #world: World;
  readonly #context: WorkerContext<StepContext>;
  #closing = false;

  constructor(world: World) {
    this.#world = world;
    const ports = createPorts(world, this);
    const lateReplies = createLateReplies(ports);
    this.#context = { ports, leaseMs: LEASE_MS, lateReplies, stopping: false };
    world.processes.push(this);
  }

  get takesRuns(): boolean {
    return this.state === "running" && !this.#context.stopping;
  }

  /** Whether this process keeps the run's present lease alive. */
  renews(row: Row): boolean {
    if (this.state !== "running") return false;
    return [...this.drivers].some(
      ([{ lease }, driven]) => driven.row === row && lease.epoch === row.epoch,
    );
  }

  drive(row: Row): void {
    const world = this.#world;
    const driver = new Driver(this.#context, world.store.lease(row));
    world.note(driver.takeovers > 0 ? "takeover" : "lease", `${row.run.id}#${row.epoch}`);
    this.drivers.set(driver, { row, notices: row.notices });
    driver
      .drive()
      .catch((error) => {
        if (error instanceof Outage) world.note("shutdown gives up on the database", row.run.id);
        else world.thrown ??= error;
      })
      .finally(() => {
        this.drivers.delete(driver);
        this.#exitIfDrained();
      });
  }

  /** Tells a driver of its run, as a lease renewal or another process's message does. */
  notify(driver: Driver): void {
    const driven = this.drivers.get(driver);
    if (!driven) return;
    const { run, epoch, version, signals, notices } = driven.row;
    driven.notices = notices;
    if (this.#world.random.chance(0.3)) driver.invalidate();
    else driver.observe({ id: run.id, epoch, version, signalled: signals.length > 0 });
  }

  recordSuccess(callId: string, runId: string): void {
    if (!this.#closing) this.successes.set(callId, runId);
  }

  crash(): void {
    this.successes.clear();
    this.#exit();
  }

  /** Stops the process for longer than its leases last. */
  freeze(): void {
    const world = this.#world;
    this.state = "frozen";
    world.advanceTo(world.store.now + LEASE_MS + 1);
    const happen = () => {
      world.note("process thaws");
      this.state = "running";
    };
    world.pending.add({ isSlow: true, happen });
  }

  shutDown(): void {
    this.#context.stopping = true;
    for (const driver of this.drivers.keys()) driver.wake();
    this.#exitIfDrained();
  }

  #exitIfDrained(): void {
    if (!this.#context.stopping || this.drivers.size > 0 || this.#closing) return;
    this.#closing = true;
    void this.#context.lateReplies.close().then(() => this.#exit());
  }

  #exit(): void {
    this.state = "dead";
    this.drivers.clear();
  }
}
