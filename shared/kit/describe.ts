import { Metadata } from '@colyseus/schema';
import { isRecord } from './is-record.ts';
import type { ViewOf, ViewSchema } from './rules.ts';

/** Says what a view's fields mean, for whoever writes a bot from `GET /api/games/:id/schema`. */
export function describeFields<Class extends ViewSchema>(
  Class: Class,
  descriptions: Partial<Record<keyof ViewOf<Class>, string>>,
): void {
  Object.assign(Class, { descriptions });
}

/** The JSON Schema of a view, or of one of its fields. */
export function jsonSchemaOf(type: unknown): object {
  if (type === 'string' || type === 'boolean') return { type };
  if (typeof type === 'string') return { type: /^u?int/.test(type) ? 'integer' : 'number' };
  if (isRecord(type))
    return 'map' in type
      ? { type: 'object', additionalProperties: jsonSchemaOf(type.map) }
      : { type: 'array', items: jsonSchemaOf(type.array) };
  const Class = type as ViewSchema & { descriptions?: Record<string, string> };
  const fields = Object.entries(Metadata.getFields(Class) as object).map(
    ([name, field]) =>
      [name, { ...jsonSchemaOf(field), description: Class.descriptions?.[name] }] as const,
  );
  return { type: 'object', properties: Object.fromEntries(fields) };
}
