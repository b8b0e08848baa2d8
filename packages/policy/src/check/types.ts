import type { Kind } from "../cel/value.ts";

/**
 * What is known of a value before it exists. It errs on the wide side: a check refuses only what
 * fails for every value that the type allows.
 */
export interface Type {
  kinds: readonly Kind[];
  /** A map's member; undefined if it cannot have one of that name. */
  field(name: string): Type | undefined;
  /** The members that a map is known to have, for suggestions. */
  names(): string[];
  /** An item of a list, or a map's member of unknown name. */
  item(): Type;
  /** The only strings it can be. */
  values?: readonly string[];
  /** What it holds, if it is an optional. */
  held?: Type | undefined;
}

const JSON_KINDS: Kind[] = ["null", "bool", "double", "string", "list", "map"];
const OTHER_KINDS: Kind[] = ["int", "uint", "bytes", "timestamp", "duration", "type"];

function open(kinds: Kind[], member: () => Type): Type {
  return { kinds, field: member, names: () => [], item: member };
}

export const ANY: Type = open([...JSON_KINDS, ...OTHER_KINDS], () => ANY);
export const JSON_VALUE: Type = open(JSON_KINDS, () => JSON_VALUE);
export const JSON_OBJECT = open(["map"], () => JSON_VALUE);

export function ofKind(...kinds: Kind[]): Type {
  return open(kinds, () => ANY);
}

export const BOOL = ofKind("bool");
export const STRING = ofKind("string");

export function oneOf(...values: string[]): Type {
  return { ...STRING, values };
}

export function listOf(item: Type): Type {
  return open(["list"], () => item);
}

export function optionalOf(held: Type): Type {
  return { ...ofKind("optional"), held };
}

export function mayBeOptional({ kinds }: Type): boolean {
  return kinds.includes("optional");
}

/** The type without its optional, which gives way to what it holds. */
export function unwrapped(type: Type): Type {
  if (!mayBeOptional(type)) return type;
  const kinds = type.kinds.filter((kind) => kind !== "optional");
  const held = type.held ?? ANY;
  return kinds.length > 0 ? union([held, { ...type, kinds, held: undefined }]) : held;
}

export function record(fields: Record<string, Type>): Type {
  const members = new Map(Object.entries(fields));
  return {
    kinds: ["map"],
    field: (name) => members.get(name),
    names: () => [...members.keys()],
    item: () => union([...members.values()]),
  };
}

/** Unions of unions would grow with each operator, so past this many members detail is dropped. */
const MAX_UNION_SIZE = 4096;
const sizes = new WeakMap<Type, number>();

export function union(types: Type[]): Type {
  const members = [...new Set(types)];
  if (members.length <= 1) return members[0] ?? ANY;
  const kinds = [...new Set(members.flatMap((type) => type.kinds))];
  const size = members.reduce((sum, type) => sum + (sizes.get(type) ?? 1), 0);
  if (size > MAX_UNION_SIZE) return ofKind(...kinds);
  const maps = members.filter((type) => type.kinds.includes("map"));
  const holders = members.filter((type) => maps.includes(type) || type.kinds.includes("list"));
  const merged = remembering({
    kinds,
    field(name) {
      const found = maps.flatMap((type) => type.field(name) ?? []);
      return found.length > 0 ? union(found) : undefined;
    },
    names: () => [...new Set(maps.flatMap((type) => type.names()))],
    item: () => union(holders.map((type) => type.item())),
  });
  const optionals = members.filter(mayBeOptional);
  if (optionals.length > 0) merged.held = union(optionals.map(({ held }) => held ?? ANY));
  sizes.set(merged, size);
  return merged;
}

/** Works each answer out once. */
export function remembering(type: Type): Type {
  const fields = new Map<string, Type | undefined>();
  let item: Type | undefined;
  let names: string[] | undefined;
  return {
    kinds: type.kinds,
    field(name) {
      if (!fields.has(name)) fields.set(name, type.field(name));
      return fields.get(name);
    },
    names: () => (names ??= type.names()),
    item: () => (item ??= type.item()),
  };
}
