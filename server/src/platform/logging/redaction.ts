import * as z from 'zod';

const HIDDEN = '[hidden]';
const MAX_CAUSES = 4;
/** Hiding a shorter text wherever it occurs would garble the line. */
const SHORTEST_SECRET = 6;

const SECRET_FIELD = /(token|password|passwordhash|secret|authorization|cookie)$/i;
/** What the first group holds is kept. Each is bounded or anchored, since users' text gets here. */
const SECRET_TEXTS = [
  /(:\/\/[^\s:/]{0,256}:)[^\s/]{1,512}(?=@)/g,
  /((?:token|password|secret|sessionId)=)[^\s&]+/gi,
  /((?:token|password|secret)"?: ?")(?:[^"\\]|\\.)*/gi,
  /(\bBearer )\S+/gi,
  /()(?<![\w-])eyJ[\w-]+\.[\w-]+\.[\w-]*/g,
  /()\$2[aby]\$\d\d\$[\w./]{53}/g,
  // TypeORM's EntityNotFoundError spells out what was looked for.
  /(entity of type "\w+" matching: )[^]*?(?=\n {4}at |$)/g,
];

function without(text: string, secrets: readonly unknown[]): string {
  return secrets.reduce<string>(
    (rest, secret) =>
      typeof secret === 'string' && secret.length >= SHORTEST_SECRET
        ? rest.replaceAll(secret, HIDDEN)
        : rest,
    text,
  );
}

/** A reviver for `JSON.parse` that hides the given secrets, and whatever looks like one. */
export function hideSecrets(secrets: readonly unknown[]): (key: string, value: unknown) => unknown {
  return (key, value) => {
    if (SECRET_FIELD.test(key)) return HIDDEN;
    if (typeof value !== 'string') return value;
    const hide = (text: string, pattern: RegExp): string => text.replace(pattern, `$1${HIDDEN}`);
    return SECRET_TEXTS.reduce(hide, without(value, secrets));
  };
}

const maybe = <Shape extends z.ZodType>(shape: Shape): z.ZodCatch<z.ZodOptional<Shape>> =>
  shape.optional().catch(undefined);

const errorShape = z.object({
  name: maybe(z.string()),
  message: z.string(),
  stack: maybe(z.string()),
  code: maybe(z.union([z.string(), z.number()])),
  cause: z.unknown().optional(),
  errors: maybe(z.array(z.unknown())),
  parameters: maybe(z.array(z.unknown())),
});

/**
 * The parts of an error that are safe to log. Its other fields are left out: those of a database
 * error hold the query's parameters and the row, and its message may quote a parameter too.
 */
export function describeError(thrown: unknown, depth = 0): object {
  const { data: error } = errorShape.safeParse(thrown);
  if (!error) return { type: typeof thrown, message: typeof thrown === 'string' ? thrown : '' };
  const { name, message, stack, code, cause, errors, parameters = [] } = error;
  const inner = depth < MAX_CAUSES ? (cause ?? errors?.[0]) : undefined;
  return {
    type: name,
    message: without(message, parameters),
    code,
    stack: stack && without(stack, parameters),
    cause: inner === undefined ? undefined : describeError(inner, depth + 1),
  };
}
