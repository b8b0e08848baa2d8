import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { ROOT } from "./storage.ts";

interface Query {
  expr: string;
}

const read = (path: string) => parse(readFileSync(join(ROOT, "deploy", path), "utf8"));

/** The PromQL of the shipped dashboard and alert rules. */
export function shippedQueries(): string[] {
  const panels: { targets?: Query[] }[] = read("grafana/dashboards/countersign.json").panels;
  const groups: { rules: Query[] }[] = read("prometheus/alerts.yaml").groups;
  return [
    ...panels.flatMap(({ targets = [] }) => targets),
    ...groups.flatMap(({ rules }) => rules),
  ].map(({ expr }) => expr);
}
