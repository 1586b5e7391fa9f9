/** The language leaves the precision of these to each engine. */
const INEXACT_MATH =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh pow exp expm1 log log2 log10 log1p hypot cbrt';
const CLOCKS =
  'Date Temporal performance setTimeout setInterval setImmediate queueMicrotask requestAnimationFrame';
const OUTSIDE_WORLD =
  'fetch WebSocket XMLHttpRequest console process crypto window self document navigator localStorage sessionStorage indexedDB globalThis global require Buffer Intl';
const LOCALE_METHODS = 'localeCompare toLocaleString toLocaleLowerCase toLocaleUpperCase';

const INEXACT = 'It differs between JavaScript engines: use integer arithmetic.';
const NO_IO = 'Rules, bots and the kit do no I/O, and depend on nothing but their arguments.';

/**
 * ESLint's rules for code that must give the same match everywhere.
 * @type {import('eslint').Linter.RulesRecord}
 */
export const determinism = {
  'no-restricted-globals': [
    'error',
    ...CLOCKS.split(' ').map((name) => ({ name, message: 'Count ticks instead of time.' })),
    ...OUTSIDE_WORLD.split(' ').map((name) => ({ name, message: NO_IO })),
  ],
  'no-restricted-properties': [
    'error',
    { object: 'Math', property: 'random', message: 'Use the Random that you are handed.' },
    ...INEXACT_MATH.split(' ').map((property) => ({ object: 'Math', property, message: INEXACT })),
    ...LOCALE_METHODS.split(' ').map((property) => ({
      property,
      message: 'It differs between locales.',
    })),
  ],
  'no-restricted-syntax': [
    'error',
    { selector: '[operator="**"], [operator="**="]', message: `** is Math.pow. ${INEXACT}` },
    { selector: 'ImportExpression', message: NO_IO },
  ],
  'no-restricted-imports': ['error', { patterns: [{ group: ['node:*'], message: NO_IO }] }],
};
