import { parseArgs } from 'node:util';
import * as z from 'zod';
import { fuzzMatch } from '../rules/testing/fuzz.ts';

const { values } = parseArgs({
  options: { matches: { type: 'string' }, from: { type: 'string' } },
});
const { matches, from } = z
  .object({
    matches: z.coerce.number().int().min(1).default(10_000),
    from: z.coerce.number().int().default(0),
  })
  .parse(values);

const endings: Record<string, number> = {};
let allMoves = 0;
let longest = 0;
for (let number = from; number < from + matches; number++) {
  try {
    const { ending, moves } = fuzzMatch(number);
    endings[ending] = (endings[ending] ?? 0) + 1;
    allMoves += moves;
    longest = Math.max(longest, moves);
  } catch (cause) {
    throw new Error(`Match ${number} failed. Repeat it with --from ${number} --matches 1`, {
      cause,
    });
  }
}
console.log(`${matches} matches ended with no fault: ${allMoves} moves, ${longest} at most.`);
console.table(endings);
