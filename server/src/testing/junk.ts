import fc from 'fast-check';

/** Texts that have broken databases, parsers and look-ups in plain objects. */
export const NASTY_TEXTS = [
  '\0',
  'a\0b',
  'a\ud800b',
  '__proto__',
  'constructor',
  '',
  '-1',
  '9007199254740991',
  "'%_\\",
  'x'.repeat(3000),
];

export const junkText = fc.oneof(fc.constantFrom(...NASTY_TEXTS), fc.string({ unit: 'binary' }));

/** Arrays within arrays, as JSON. */
export function nestedJson(depth: number): string {
  return '['.repeat(depth) + ']'.repeat(depth);
}

export const junkValue = fc.oneof(
  junkText,
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom<unknown>(
    -1,
    0.5,
    2 ** 31,
    Number.MAX_SAFE_INTEGER,
    1e308,
    JSON.parse('{"__proto__": {"polluted": true}, "toString": 1, "length": 1e9}'),
    JSON.parse(nestedJson(500)),
  ),
);
