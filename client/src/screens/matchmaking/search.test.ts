import { expect, test } from '@jest/globals';
import { NEW_SEARCH, searchAfter } from './search.ts';

const after = (...event) => event.reduce(searchAfter, NEW_SEARCH);

test('the offer of a bot stands while the player waits', () => {
  expect(after({ kind: 'queued' }, { kind: 'offerBot' }, { kind: 'waiting', players: 2 })).toEqual({
    stage: 'waiting',
    players: 2,
    botOffered: true,
  });
  expect(after({ kind: 'offerBot' }, { kind: 'paired' }).botOffered).toBe(false);
});

test('the reason for a second wait stays up once the queue is joined again', () => {
  expect(after({ kind: 'paired' }, { kind: 'requeued' }, { kind: 'queued' }).stage).toBe(
    'requeued',
  );
});
