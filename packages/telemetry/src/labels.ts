const MAX_VALUES = 200;
const OTHER = "(other)";

/** Tenants choose the names of agents, tools and models, so a label takes only the first it meets. */
export function boundedLabel(): (value: string) => string {
  const seen = new Set<string>();
  return (value) => {
    if (seen.size < MAX_VALUES) seen.add(value);
    return seen.has(value) ? value : OTHER;
  };
}
