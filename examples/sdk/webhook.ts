import { SignatureError, verifyWebhook } from "countersign/client";

export async function receive(request: Request, secret: string): Promise<Response> {
  try {
    const body = await request.text();
    const event = await verifyWebhook({ body, headers: request.headers, secret });
    if (event.type === "approval.requested") console.log(`${event.data.tool} needs approval`);
    return new Response(null, { status: 204 });
  } catch (error) {
    if (error instanceof SignatureError) return new Response(error.message, { status: 401 });
    throw error;
  }
}
