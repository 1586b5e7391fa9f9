import * as z from 'zod';

/** One control of a game's settings form. */
export type SettingField = { name: string } & (
  | { kind: 'choice'; options: (string | number)[] }
  | {
      kind: 'integer';
      min: number | undefined;
      max: number | undefined; /** Null stands for no limit. */
      nullable?: true;
    }
  | { kind: 'switch' }
  | { kind: 'group'; fields: SettingField[] }
);

export type SettingValues = Record<string, unknown>;

const nodeShape = z.object({
  type: z.string().optional(),
  anyOf: z.array(z.unknown()).optional(),
  hidden: z.boolean().optional(),
  presets: z.record(z.string(), z.unknown()).optional(),
  enum: z.array(z.union([z.string(), z.number()])).optional(),
  minimum: z.number().optional(),
  maximum: z.number().optional(),
  exclusiveMinimum: z.number().optional(),
  exclusiveMaximum: z.number().optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
});

function fieldOf(name: string, schema: unknown): SettingField | undefined {
  const node = nodeShape.safeParse(schema).data;
  if (node?.hidden) return undefined;
  if (node?.anyOf?.length === 2 && nodeShape.safeParse(node.anyOf[1]).data?.type === 'null') {
    const field = fieldOf(name, node.anyOf[0]);
    return field?.kind === 'integer' ? { ...field, nullable: true } : undefined;
  }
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

function describe(settings: z.ZodType): unknown {
  return z.toJSONSchema(settings, { unrepresentable: 'any' });
}

/** A setting that is `hidden` in its metadata, or of any other kind, gets no control, and keeps its value. */
export function settingFields(settings: z.ZodType): SettingField[] {
  return fieldsIn(describe(settings));
}

/** The `presets` in the settings' metadata, each with all of its values. */
export function settingPresets(settings: z.ZodType): { name: string; values: SettingValues }[] {
  const { presets = {} } = nodeShape.parse(describe(settings));
  return Object.entries(presets).map(([name, given]) => ({
    name,
    values: settingValues(settings.parse(given)),
  }));
}

/** Why these values will not do. A refinement may name its reason in `params.code`. */
export function settingProblem(
  settings: z.ZodType,
  values: SettingValues,
): { code: string | undefined; message: string } | undefined {
  const issue = settings.safeParse(values).error?.issues[0];
  const code: unknown = issue?.code === 'custom' ? issue.params?.code : undefined;
  return issue && { code: typeof code === 'string' ? code : undefined, message: issue.message };
}

export function settingValues(settings: unknown): SettingValues {
  return z.record(z.string(), z.unknown()).safeParse(settings).data ?? {};
}
