import { writeFileSync } from "node:fs";
import { DOCUMENT_FILE, renderDocument } from "./document.ts";

writeFileSync(DOCUMENT_FILE, await renderDocument());
