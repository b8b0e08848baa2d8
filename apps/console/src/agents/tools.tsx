import type { Tool } from "@countersign/client";
import { Wrench } from "lucide-react";
import { Badge } from "../ui/badge.tsx";
import { words } from "../ui/format.ts";
import { Facts, Page, Section, Time } from "../ui/layout.tsx";
import { type Schema, SchemaFields } from "../ui/schema.tsx";
import { Loaded } from "../ui/states.tsx";
import { Code, Text } from "../ui/text.tsx";
import { Browser } from "./browser.tsx";
import { useTools } from "./catalog.ts";

const SETTINGS = {
  bind: "Filled in by the service",
  operation: "At most once for each",
  failed_when: "Counts as failed when",
  reconcile: "How an unknown outcome is checked",
  compensate: "How it is undone",
  executor: "Executor",
} as const;

export function ToolsPage() {
  const label = (tool: Tool) => (
    <>
      <span className="row">
        <strong className="mono clip">{tool.name}</strong>
        <span className="push">
          <Effect tool={tool} />
        </span>
      </span>
      <span className="muted small clip">
        <Text>{tool.description?.slice(0, 120) ?? ""}</Text>
      </span>
    </>
  );
  return (
    <Page title="Tools" lead="What agents can read and change.">
      <Loaded query={useTools()}>
        {(tools) => (
          <Browser noun="tool" icon={Wrench} items={tools} label={label}>
            {(tool) => <ToolDetail tool={tool} />}
          </Browser>
        )}
      </Loaded>
    </Page>
  );
}

function Effect({ tool }: { tool: Tool }) {
  return tool.effect === "read" ? <Badge>Read</Badge> : <Badge tone="warn">Write</Badge>;
}

function ToolDetail({ tool }: { tool: Tool }) {
  const settings = Object.keys(SETTINGS) as (keyof typeof SETTINGS)[];
  return (
    <>
      <div className="stack tight">
        <div className="row">
          <h2 className="headline">{tool.name}</h2>
          <Effect tool={tool} />
        </div>
        <p className="muted">
          <Text>{tool.description ?? ""}</Text>
        </p>
      </div>
      <Facts
        of={{
          "Its results are": words(tool.trust ?? "untrusted"),
          "Safe to resend": tool.effect === "write" && (tool.retry_safe ? "Yes" : "No"),
          Timeout: tool.timeout,
          Toolset: tool.toolset,
          Version: tool.version,
          Changed: <Time at={tool.updated_at} />,
        }}
      />
      <Section title="Parameters">
        <SchemaFields schema={tool.parameters as Schema} />
        <details>
          <summary className="muted small">JSON Schema</summary>
          <Code of={tool.parameters} />
        </details>
      </Section>
      {settings
        .filter((name) => tool[name])
        .map((name) => (
          <Section key={name} title={SETTINGS[name]}>
            <Code of={tool[name]} />
          </Section>
        ))}
    </>
  );
}
