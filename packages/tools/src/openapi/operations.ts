import {
  isJsonObject,
  type Json,
  type JsonObject,
  objectOf,
  type Toolset,
} from "@countersign/core";
import { isServiceHeader } from "../http/headers.ts";
import { placeholdersIn, textOf } from "../http/url.ts";
import { mapValues } from "../schema/keywords.ts";
import { SourceError, type SourceTool, Unmappable } from "../source.ts";
import { objectOr, resolved } from "./document.ts";
import type { BodyPlan, Encoding, Placement, Plan } from "./plan.ts";
import { schemaCopier } from "./schemas.ts";

type OpenApiToolset = Extract<Toolset, { type: "openapi" }>;

interface Operation {
  document: JsonObject;
  method: string;
  path: string;
  /** The operation object, with its path's parameters before its own. */
  spec: JsonObject & { parameters: Json[] };
}

interface Argument {
  name: string;
  schema: Json | undefined;
  description: Json | undefined;
  required: boolean;
}

const METHODS = ["get", "head", "post", "put", "patch", "delete"];
const STYLES: Record<string, string[]> = {
  path: ["simple", "label", "matrix"],
  query: ["form", "spaceDelimited", "pipeDelimited", "deepObject"],
  header: ["simple"],
};
/** Headers that frame or authenticate a request, or that could turn a read into a write. */
const NEVER_AN_ARGUMENT =
  /^(accept(-encoding)?|content-(type|length|encoding)|(proxy-)?authorization|cookie|host|connection|keep-alive|transfer-encoding|upgrade|expect|x-(http-)?method(-override)?)$/i;
const JSON_TYPE = /^application\/([\w.-]+\+)?json\s*(;|$)|^(\*|application)\/\*$/i;
const FORM_TYPE = /^application\/x-www-form-urlencoded/i;
const MAX_PARAMETERS = 1000;

export function listOperations(document: JsonObject, toolset: OpenApiToolset): SourceTool[] {
  if (!isJsonObject(document.paths)) throw new SourceError("document", 'has no "paths"');
  return Object.entries(document.paths)
    .filter(([path]) => path.startsWith("/"))
    .flatMap(([path, item]) => {
      try {
        return operationsAt(document, path, resolved(document, item)).map((operation) => ({
          name: nameOf(operation),
          describe: () => describe(operation, toolset),
        }));
      } catch (error) {
        if (!(error instanceof Unmappable)) throw error;
        return { name: path, describe: () => unmappable(error.message) };
      }
    });
}

function operationsAt(document: JsonObject, path: string, item: JsonObject): Operation[] {
  return [...METHODS, "options", "trace"]
    .filter((method) => isJsonObject(item[method]))
    .map((method) => {
      const spec = objectOr(item[method]);
      const parameters = [item.parameters ?? [], spec.parameters ?? []].flat();
      return { document, method, path, spec: { ...spec, parameters } };
    });
}

function nameOf({ method, path, spec }: Operation): string {
  if (typeof spec.operationId === "string" && spec.operationId) return spec.operationId;
  return [method, ...(path.match(/[\w.-]+/g) ?? [])].join("_");
}

function describe(
  operation: Operation,
  toolset: OpenApiToolset,
): ReturnType<SourceTool["describe"]> {
  const { method, path, spec } = operation;
  if (!METHODS.includes(method)) unmappable(`${method.toUpperCase()} is not supported`);
  const body = bodyOf(operation);
  const parameters = placeParameters(declaredParameters(operation, toolset), body ? ["body"] : []);
  const request: Plan = {
    method: method.toUpperCase(),
    path,
    parameters: parameters.map(({ placement }) => placement),
    ...(body && { body: body.plan }),
  };
  const texts = new Set(
    [spec.summary, spec.description].filter((text) => typeof text === "string"),
  );
  const { base_url: url, headers } = toolset;
  return {
    description: [...texts].join("\n\n").trim() || `${request.method} ${path}`,
    parameters: argumentsSchema(
      operation.document,
      [...parameters, ...(body ? [body] : [])].map(({ argument }) => argument),
    ),
    effect: method === "get" || method === "head" ? "read" : "write",
    executor: { type: "openapi", url, ...(headers && { headers }), request },
  };
}

function argumentsSchema(document: JsonObject, all: Argument[]): JsonObject {
  const schemas = schemaCopier(document);
  const properties = all.map(({ name, schema, description }): [string, Json] => {
    const copy = schemas.copy(schema);
    const described = isJsonObject(copy) && typeof description === "string" && description;
    return [name, described ? { ...copy, description } : copy];
  });
  return {
    type: "object",
    properties: objectOf(properties),
    required: all.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
    ...schemas.definitions(),
  };
}

/** The parameters that a model may fill. A later declaration replaces an earlier one. */
function declaredParameters({ document, path, spec }: Operation, toolset: OpenApiToolset) {
  if (spec.parameters.length > MAX_PARAMETERS) unmappable("it has too many parameters");
  const inPath = placeholdersIn(path);
  const implied = inPath.map((name) => ({ name, in: "path", schema: { type: "string" } }));
  const configured = Object.keys(toolset.headers ?? {}).map((name) => name.toLowerCase());
  const byPlace = new Map<string, JsonObject>();
  for (const declared of [...implied, ...spec.parameters]) {
    const parameter = resolved(document, declared);
    const { name, in: place } = parameter;
    if (typeof name !== "string") unmappable("one of its parameters has no name");
    if (typeof place !== "string") unmappable(`its parameter ${name} has no "in"`);
    const key = place === "header" ? name.toLowerCase() : name;
    const isSet = isServiceHeader(key) || NEVER_AN_ARGUMENT.test(key) || configured.includes(key);
    if ((place === "header" && isSet) || (place === "path" && !inPath.includes(name))) continue;
    if (place !== "cookie") byPlace.set(`${place} ${key}`, parameter);
    else if (parameter.required && !configured.includes("cookie")) {
      unmappable(`it needs the cookie ${name}; set a Cookie header on the toolset`);
    }
  }
  return [...byPlace.values()];
}

function placeParameters(parameters: JsonObject[], reserved: string[]) {
  const taken = new Set(reserved);
  return parameters.map((parameter) => {
    const name = parameter.name as string;
    const place = parameter.in as Placement["in"];
    if (!Object.hasOwn(STYLES, place))
      unmappable(`${name} is in "${place}", which is not supported`);
    let argument = name;
    while (taken.has(argument)) argument = `${place}_${argument}`;
    taken.add(argument);
    const [mediaType, content] = Object.entries(objectOr(parameter.content))[0] ?? [];
    const encoding = JSON_TYPE.test(mediaType ?? "")
      ? { style: "json", explode: false }
      : encodingOf(parameter, place, name);
    return {
      placement: { argument, name, in: place, ...encoding },
      argument: {
        name: argument,
        schema: parameter.schema ?? objectOr(content).schema,
        description: parameter.description,
        required: place === "path" || parameter.required === true,
      },
    };
  });
}

function encodingOf(declared: JsonObject, place: string, name: string): Encoding {
  const styles = STYLES[place] ?? [];
  const style = textOf(declared.style ?? styles[0] ?? "");
  if (!styles.includes(style))
    unmappable(`${name} has the style "${style}", which a ${place} cannot`);
  return {
    style,
    explode: typeof declared.explode === "boolean" ? declared.explode : style === "form",
  };
}

function bodyOf({ document, method, spec }: Operation) {
  const declared = resolved(document, spec.requestBody);
  const required = declared.required === true;
  const content = objectOr(declared.content);
  const types = Object.keys(content);
  if (types.length === 0 || (!required && (method === "get" || method === "head")))
    return undefined;
  const type =
    types.find((type) => JSON_TYPE.test(type)) ??
    types.find((type) => FORM_TYPE.test(type)) ??
    unmappable(`its body is ${types.join(" or ")}, and only JSON and form bodies are supported`);
  const media = objectOr(content[type]);
  const plan: BodyPlan = { media_type: type.includes("*") ? "application/json" : type };
  if (FORM_TYPE.test(type)) plan.fields = formFields(objectOr(media.encoding));
  const { description } = declared;
  return { plan, argument: { name: "body", schema: media.schema, description, required } };
}

function formFields(encodings: JsonObject): Record<string, Encoding> {
  const fields = mapValues(encodings, (value, name) => {
    const declared = objectOr(value);
    if ("style" in declared || "explode" in declared) return encodingOf(declared, "query", name);
    return JSON_TYPE.test(textOf(declared.contentType ?? ""))
      ? { style: "json", explode: false }
      : null;
  });
  return Object.fromEntries(Object.entries(fields).filter(([, field]) => field)) as Record<
    string,
    Encoding
  >;
}

function unmappable(reason: string): never {
  throw new Unmappable(reason);
}
