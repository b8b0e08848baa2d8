import { DBOS } from "@dbos-inc/dbos-sdk";
import { loop } from "./loop.js";

/** A workflow for the run and a step for each request, called in process, with no queue before it. */
export async function start(client, databaseUrl) {
  const durable = {
    ask: (messages) => DBOS.runStep(() => client.ask(messages), { name: "ask" }),
    call: (body) => DBOS.runStep(() => client.call(body), { name: "call" }),
  };
  const agent = DBOS.registerWorkflow((task) => loop(durable, task), { name: "agent" });
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: databaseUrl,
    logLevel: "error",
    runAdminServer: false,
  });
  await DBOS.launch();
  return (_job, task) => agent(task);
}
