import * as z from 'zod';

/** One control of a game's settings form. */
export type SettingField = { name: string } & (
  | { kind: 'choice'; options: (string | number)[] }
  | { kind: 'integer'; min: number | undefined; max: number | undefined }
  | { kind: 'switch' }
  | { kind: 'group'; fields: SettingField[] }
);

export type SettingValues = Record<string, unknown>;

const nodeShape = z.object({
  type: z.string().optional(),
  enum: z.array(z.union([z.string(), z.number()])).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  exclusiveMinimum: z.number().optional(),
  exclusiveMaximum: z.number().optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
});

function fieldOf(name: string, schema: unknown): SettingField | undefined {
  const node = nodeShape.safeParse(schema).data;
  if (node?.enum) return { name, kind: 'choice', options: node.enum };
  if (node?.type === 'boolean') return { name, kind: 'switch' };
  if (node?.properties) return { name, kind: 'group', fields: fieldsIn(node) };
  if (node?.type !== 'integer') return undefined;
  const { minimum, maximum, exclusiveMinimum: above, exclusiveMaximum: below } = node;
  const min = above === undefined ? minimum : above + 1;
  const max = below === undefined ? maximum : below - 1;
  return { name, kind: 'integer', min, max };
}

function fieldsIn(schema: unknown): SettingField[] {
  const { properties = {} } = nodeShape.parse(schema);
  return Object.entries(properties).flatMap(([name, inner]) => fieldOf(name, inner) ?? []);
}

/** A setting of any other kind gets no control, and keeps its value. */
export function settingFields(settings: z.ZodType): SettingField[] {
  return fieldsIn(z.toJSONSchema(settings, { unrepresentable: 'any' }));
}

export function settingValues(settings: unknown): SettingValues {
  return z.record(z.string(), z.unknown()).safeParse(settings).data ?? {};
}
