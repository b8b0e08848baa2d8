import { writeFileSync } from "node:fs";
import { renderTypes, TYPES_FILE } from "./render-types.ts";

writeFileSync(TYPES_FILE, await renderTypes());
