// Fails if a Markdown page below the given folder links to a file that the folder does not hold.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [root] = process.argv.slice(2);
const CODE = /^```.*?^```|`[^`\n]*`/gms;
const RELATIVE_LINK = /\]\((?![a-z]+:)([^)#\s]+)/g;

const pages = readdirSync(root, { recursive: true }).filter(
  (path) => path.endsWith(".md") && !path.includes("node_modules"),
);
const broken = pages.flatMap((page) => {
  const prose = readFileSync(join(root, page), "utf8").replace(CODE, "");
  return [...prose.matchAll(RELATIVE_LINK)]
    .filter(([, target]) => !existsSync(join(root, dirname(page), target)))
    .map(([, target]) => `${page} links to ${target}, which is missing`);
});
if (!pages.includes("README.md")) broken.push("README.md is missing");
for (const line of broken) console.error(line);
process.exitCode = broken.length > 0 ? 1 : 0;
