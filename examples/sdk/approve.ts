import { ApiError, createClient, stringifyJson } from "countersign/client";

const countersign = createClient();
const approver = { id: "finance-1", roles: ["finance"] };

for await (const approval of countersign.approvals.list({ status: "pending" })) {
  console.log(approval.tool, stringifyJson(approval.arguments));
  try {
    await countersign.approvals.approve(approval, { approver });
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
    continue; // Someone else has edited or decided it since it was listed.
  }
  const run = await countersign.runs.wait(approval.run_id);
  console.log(run.output);
}
