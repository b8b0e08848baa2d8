/** One peer in a process of its own. It drives itself, so it pays for no API in front of it. */
import { runJobs } from "../workload.js";
import { CLIENTS } from "./clients.js";

const [module, client, world, databaseUrl] = process.argv.slice(2);
const { start } = await import(`./${module}.js`);
const doJob = await start(CLIENTS[client](world), databaseUrl);

process.on("message", async (round) => process.send({ ms: await runJobs(round, doJob) }));
process.on("disconnect", () => process.exit());
process.send({ ready: true });
