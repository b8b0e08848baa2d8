import openapiTS, { astToString } from "openapi-typescript";

const DOCUMENT_FILE = new URL("../../../openapi/openapi.json", import.meta.url);
export const TYPES_FILE = new URL("../src/api.gen.ts", import.meta.url);

export async function renderTypes(): Promise<string> {
  // A field with a default may be left out of a request.
  const ast = await openapiTS(DOCUMENT_FILE, { defaultNonNullable: false });
  return `// Generated from openapi/openapi.json by \`npm run openapi\`.\n${astToString(ast)}`;
}
