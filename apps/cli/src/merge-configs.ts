/** Joins configuration files into one request, and places each error in the file at fault. */
import {
  canonicalJson,
  configRequest,
  isJsonObject,
  type Json,
  type JsonObject,
  objectOf,
} from "@countersign/core";
import { DocumentError, type FileDocument } from "./config-file.ts";

export type MergedConfig = { value: JsonObject } & Pick<FileDocument, "explain">;

/** Files have no precedence, so one that defines a resource differently from another is refused. */
export function mergeConfigs(documents: FileDocument[]): MergedConfig {
  const sections = new Map<string, Json>();
  const definitions = new Map<string, { document: FileDocument; body: Json }>();

  function define(document: FileDocument, path: string, body: Json): void {
    const first = definitions.get(path) ?? { document, body };
    definitions.set(path, first);
    if (canonicalJson(first.body) === canonicalJson(body)) return;
    const message = `differs from its definition at ${first.document.locate(path)}; keep one`;
    throw new DocumentError(document.explain({ path, message }));
  }

  for (const document of documents) {
    for (const [key, section] of sectionsOf(document)) {
      if (key === "policy") {
        define(document, key, section);
        sections.set(key, section);
        continue;
      }
      const entries = Object.entries(section);
      for (const [name, body] of entries) define(document, `${key}.${name}`, body);
      sections.set(key, objectOf([...Object.entries(sections.get(key) ?? {}), ...entries]));
    }
  }

  /** A name may hold dots, so the longest defined prefix of the path is the resource. */
  function documentAt(path: string): FileDocument | undefined {
    if (!path.includes(".")) return documents.find((it) => sectionsOf(it).has(path));
    return definitions.get(path)?.document ?? documentAt(path.slice(0, path.lastIndexOf(".")));
  }

  return {
    value: objectOf([...sections]),
    explain: (error) => (documentAt(error.path) ?? documents[0])?.explain(error) ?? error.message,
  };
}

function sectionsOf({ value, explain }: FileDocument): Map<string, JsonObject> {
  if (!isJsonObject(value)) {
    const message = "must be a mapping with sections such as models, tools and agents";
    throw new DocumentError(explain({ path: "", message }));
  }
  const sections = new Map<string, JsonObject>();
  for (const [path, section] of Object.entries(value)) {
    // A section whose entries are all commented out reads as null.
    if (section === null) continue;
    if (!isJsonObject(section)) {
      const message = Object.hasOwn(configRequest.shape, path)
        ? "must be a mapping"
        : "is not a known field";
      throw new DocumentError(explain({ path, message }));
    }
    sections.set(path, section);
  }
  return sections;
}
