import upperFirst from "lodash/upperFirst.js";
import * as z from "zod";
import type { Offices } from "../../runtime/office.js";
import type { Parameter } from "../../runtime/queries/query.js";
import { flag, text, titledShape, whole } from "../../runtime/queries/shapes.js";
import { API, type Endpoint, endpointsOf, parametersOf } from "./endpoints.js";
import { EXPORTS } from "./exports.js";

const HEALTH = titledShape("Health", { ok: flag, running: flag, failing: z.array(text), undelivered: whole });
const ERROR = titledShape("Error", { error: text });

const titleOf = (shape: z.ZodType): string => shape.meta()?.title ?? "";
const ref = (shape: z.ZodType): object => ({ $ref: `#/components/schemas/${titleOf(shape)}` });
const json = (schema: object): object => ({ "application/json": { schema } });

function schemaOf({ result, list }: Endpoint, offices: Offices): object {
  const one = result ? ref(result(offices)) : { type: "object" };
  if (!list) return one;
  const count = { type: "integer" };
  const link = { type: ["string", "null"], format: "uri-reference" };
  const properties = {
    results: { type: "array", items: one },
    limit: count,
    next: link,
    ...(list !== "by-arrival" && { offset: count, previous: link }),
    ...(list === "whole" && { total: count }),
  };
  return { type: "object", properties, required: Object.keys(properties) };
}

interface Operation {
  summary: string;
  keys?: Parameter[];
  parameters?: Parameter[];
  content: object;
  otherResponses?: object;
}

function operation(
  path: string,
  { summary, keys = [], parameters = [], content, otherResponses }: Operation,
): [string, object] {
  const described = (parameter: Parameter): object => ({
    name: parameter.name,
    in: path.includes(`{${parameter.name}}`) ? "path" : "query",
    description: `${upperFirst(parameter.about)}.`,
    required: keys.includes(parameter),
    schema: parameter.schema ?? { type: "string" },
  });
  const get = {
    operationId: path.replace(API, "").match(/\w+/g)?.join("-"),
    summary: upperFirst(summary),
    parameters: [...new Set([...keys, ...parameters])].map(described),
    responses: {
      200: { description: upperFirst(summary), content },
      ...otherResponses,
      default: {
        description: "400 for bad input, 401 without the password, 404 if there is no such thing.",
        content: json(ref(ERROR)),
      },
    },
  };
  return [path, { get }];
}

function addArchiveUrl({ jsonSchema: { properties } }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  const description = "The message's address in the list's own archive, where it is known.";
  if (properties?.messageId) properties.archiveUrl = { type: "string", description };
}

/** As input, objects are left open: a later release may add fields. */
function component(shape: z.ZodType): [string, object] {
  const { $schema, ...schema } = z.toJSONSchema(shape, { io: "input", override: addArchiveUrl });
  return [titleOf(shape), schema];
}

export function openApi(offices: Offices): object {
  const endpoints = endpointsOf(offices);
  const shapes = [...endpoints.flatMap(({ result }) => result?.(offices) ?? []), HEALTH, ERROR];
  const anyText = { schema: { type: "string" } };
  return {
    openapi: "3.1.0",
    info: {
      title: "Collar",
      version: "1",
      description:
        "The record of an Agoran office. It is read-only, and addresses are masked. Times are ISO 8601, in UTC by default.",
    },
    servers: [{ url: "/" }],
    security: [{}, { password: [] }],
    paths: Object.fromEntries([
      ...endpoints.map((endpoint) =>
        operation(API + endpoint.route, {
          ...endpoint,
          parameters: parametersOf(endpoint),
          content: { ...json(schemaOf(endpoint, offices)), ...(endpoint.columns && { "text/csv": anyText }) },
        }),
      ),
      ...EXPORTS.map((one) => operation(API + one.path, { ...one, content: { [one.type]: anyText } })),
      operation(`${API}/openapi.json`, { summary: "This description", content: json({ type: "object" }) }),
      operation("/health", {
        summary: "Whether all is well. It needs no password",
        content: json(ref(HEALTH)),
        otherResponses: {
          503: { description: "A part is failing, or mail is undelivered", content: json(ref(HEALTH)) },
        },
      }),
    ]),
    components: {
      schemas: Object.fromEntries(shapes.map(component)),
      securitySchemes: { password: { type: "http", scheme: "basic" } },
    },
  };
}
