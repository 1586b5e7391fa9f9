import * as z from 'zod';
import { ERRORS } from '#shared/protocol/errors';
import { PROTOCOL_VERSION } from '#shared/protocol/version';
import { route, type Route } from './route.ts';

type Schema = z.core.JSONSchema.BaseSchema;
type Direction = 'input' | 'output';

const PATH_PARAMETER = /:(\w+)/g;
const SECURITY = { public: [], optional: [{}, { token: [] }], player: [{ token: [] }] };

const failureShape = z.object({
  error: z.object({
    code: z.string().meta({ examples: Object.keys(ERRORS) }),
    message: z.string(),
    details: z.record(z.string(), z.unknown()).optional(),
  }),
});

function schemaOf(shape: z.ZodType, io: Direction): Schema {
  const schema = z.toJSONSchema(shape, {
    io,
    unrepresentable: 'any',
    // Answers may gain fields, so a client made from the document must not refuse them.
    override({ jsonSchema }) {
      if (io === 'output' && jsonSchema.additionalProperties === false) {
        delete jsonSchema.additionalProperties;
      }
    },
  });
  delete schema.$schema;
  return schema;
}

/** A recursive shape refers to parts of itself, and those are now found under its name. */
function component(name: string, shape: z.ZodType, io: Direction): [string, unknown] {
  const text = JSON.stringify(schemaOf(shape, io));
  return [name, JSON.parse(text.replaceAll('"$ref":"#', `"$ref":"#/components/schemas/${name}`))];
}

function jsonContent(name: string): object {
  return { 'application/json': { schema: { $ref: `#/components/schemas/${name}` } } };
}

/** `GET /api/players/:username` is `getPlayersByUsername`. */
function idOf({ method, path }: Route): string {
  const words =
    path
      .replace(/^\/api/, '')
      .replaceAll(':', 'by/')
      .match(/[a-z\d]+/gi) ?? [];
  return method + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

function parametersOf({ path, query }: Route): object[] {
  const { properties = {}, required = [] }: Schema = query ? schemaOf(query, 'input') : {};
  return [
    ...[...path.matchAll(PATH_PARAMETER)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function operationOf(call: Route): object {
  const id = idOf(call);
  return {
    operationId: id,
    summary: call.summary,
    security: SECURITY[call.access],
    parameters: parametersOf(call),
    requestBody: call.maxBytes
      ? { required: true, content: { 'application/octet-stream': {} } }
      : call.body && {
          // A missing body is read as an empty object.
          required: !call.body.safeParse({}).success,
          content: jsonContent(`${id}Body`),
        },
    responses: {
      [call.status ?? 200]: {
        description: 'Done',
        content: call.mediaType ? { [call.mediaType]: {} } : jsonContent(`${id}Answer`),
      },
      default: { description: 'Refused, or failed', content: jsonContent('Failure') },
    },
  };
}

function describeApi(routes: readonly Route[]): Record<string, unknown> {
  const paths: Record<string, object> = {};
  const schemas = [component('Failure', failureShape, 'output')];
  for (const call of routes) {
    const path = call.path.replace(PATH_PARAMETER, '{$1}');
    paths[path] = { ...paths[path], [call.method]: operationOf(call) };
    if (call.body) schemas.push(component(`${idOf(call)}Body`, call.body, 'input'));
    schemas.push(component(`${idOf(call)}Answer`, call.answer, 'output'));
  }
  return {
    openapi: '3.1.0',
    info: { title: 'ArcadeHub', version: String(PROTOCOL_VERSION) },
    paths,
    components: {
      schemas: Object.fromEntries(schemas),
      securitySchemes: { token: { type: 'http', scheme: 'bearer', bearerFormat: 'JWT' } },
    },
  };
}

/** The routes, and one more that describes them all. */
export function withOpenApi(routes: readonly Route[]): Route[] {
  let document: Record<string, unknown> | undefined;
  const all: Route[] = [
    ...routes,
    route('GET /api/openapi.json', {
      summary: 'This document',
      access: 'public',
      answer: z.record(z.string(), z.unknown()),
      handle: () => (document ??= describeApi(all)),
    }),
  ];
  return all;
}
