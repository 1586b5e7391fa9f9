import { readdir } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { pino } from 'pino';
import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { scratchFolders } from '../../../../tools/testing/scratch-folder.ts';
import { MatchMoved } from './journal-store.ts';
import { ResultKeeper } from './result-keeper.ts';
import { NO_PEERS } from '#server/testing/stored-arcade';

const scratchFolder = scratchFolders();

test.each([QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError])(
  'a process that wakes in mid-write to %p keeps no result of a match that has moved',
  async (SessionEnded) => {
    const failures = [new SessionEnded(), new MatchMoved()];
    const results = { store: () => Promise.reject(failures.shift()) };
    const folder = scratchFolder();
    const keeper = new ResultKeeper(folder, {
      results,
      waitingResults: NO_PEERS,
      logger: pino({ level: 'silent' }),
    });
    const match = { id: 'moved', endedAt: new Date(0).toISOString(), seats: [] };
    await expect(keeper.keep(match, 1)).rejects.toThrow(MatchMoved);
    expect(await readdir(folder)).toEqual([]);
  },
);
