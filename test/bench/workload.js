/** The one job that every contender does: a task, a tool, and the answer that proves it was done. */

export const INSTRUCTIONS = "Record each step of the job with the tool, then report.";

export const TOOL = {
  name: "record",
  description: "Records one step of a job.",
  parameters: {
    type: "object",
    properties: { job: { type: "string" }, step: { type: "integer" } },
    required: ["job", "step"],
    additionalProperties: false,
  },
};

/** Of a streamed reply. */
export const PIECES = 100;

export const taskOf = (job, steps) => `Do <job ${job} ${steps}>.`;
export const answerOf = (job, steps) => `Job ${job} took ${steps} steps.`;

/** Does `runs` jobs, `concurrency` at a time, checks every answer, and returns the milliseconds taken. */
export async function runJobs({ name, runs, concurrency, steps }, doJob) {
  let started = 0;
  async function lane() {
    while (started < runs) {
      const job = `${name}-${started++}`;
      const answer = await doJob(job, taskOf(job, steps));
      if (answer !== answerOf(job, steps))
        throw new Error(`${job} answered ${JSON.stringify(answer)}`);
    }
  }
  const startedAt = performance.now();
  await Promise.all(Array.from({ length: concurrency }, lane));
  return performance.now() - startedAt;
}
