import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { useRoute } from "wouter";
import { Split } from "../ui/split.tsx";
import { Empty } from "../ui/states.tsx";

interface BrowserProps<Item> {
  noun: "agent" | "tool";
  icon: LucideIcon;
  items: Item[];
  label(item: Item): ReactNode;
  children(item: Item): ReactNode;
}

/** Named resources in a list, beside the one that the address names. */
export function Browser<Item extends { name: string }>(props: BrowserProps<Item>) {
  const { noun, icon, items, label, children } = props;
  const path = `/${noun}s`;
  const name = useRoute<{ name: string }>(`${path}/:name`)[1]?.name;
  if (items.length === 0) {
    return (
      <div className="card">
        <Empty icon={icon} title={`No ${noun}s yet`}>
          Describe them in a file and run <code>countersign apply -f countersign.yaml</code>.
        </Empty>
      </div>
    );
  }
  const chosen = name ? items.find((item) => item.name === name) : items[0];
  const choices = items.map((item) => ({
    href: `${path}/${item.name}`,
    current: item === chosen,
    label: label(item),
  }));
  return (
    <Split choices={choices} back={name && path}>
      <section key={chosen?.name} className="card padded stack">
        {chosen ? children(chosen) : <Empty icon={icon} title={`There is no such ${noun}`} />}
      </section>
    </Split>
  );
}
