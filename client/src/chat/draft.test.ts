import { expect, test } from '@jest/globals';
import { charactersLeft, restoreDraft } from './draft.ts';

test('a line is measured in code points, without its outer spaces', () => {
  expect(charactersLeft(` ${'🐍'.repeat(280)} `)).toBe(0);
  expect(charactersLeft('a'.repeat(281))).toBe(-1);
});

test.each([
  ['hello', '', 'hello'],
  ['hello', 'the', 'hello the'],
  [undefined, 'the', 'the'],
])('refusing %s while "%s" is typed loses neither', (refused, typed, draft) => {
  expect(restoreDraft(refused, typed)).toBe(draft);
});
