import type { Problem } from './failure.ts';

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** By the depth of its prototypes, since an object from another realm has another `Object`. */
function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return Array.isArray(value) || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** The path of the first part of a value that JSON would lose or alter. */
export function findNonJson(value: unknown, path: string): string | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return undefined;
  if (typeof value === 'number') return Number.isFinite(value) ? undefined : path;
  if (!isObject(value) || !isPlain(value)) return path;
  for (const [key, part] of Object.entries(value)) {
    if (part === undefined && !Array.isArray(value)) continue;
    const found = findNonJson(part, `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

/** Where two values first differ. A field that is `undefined` counts as absent, and -0 as 0. */
export function findDifference(expected: unknown, actual: unknown, path: string): Problem {
  if (expected === actual) return undefined;
  if (!isObject(expected) || !isObject(actual)) {
    return `${path} is ${JSON.stringify(actual)}, not ${JSON.stringify(expected)}`;
  }
  for (const key of Object.keys({ ...expected, ...actual })) {
    if (expected[key] === actual[key]) continue;
    const found = findDifference(expected[key], actual[key], `${path}.${key}`);
    if (found) return found;
  }
  return undefined;
}

export function throughJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}
