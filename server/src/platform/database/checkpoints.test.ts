import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { getPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import Sqlite from 'better-sqlite3';
import { Checkpoints } from './checkpoints.ts';

test('a long log is moved into the file by a worker, and not by the commit', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'arcadehub-'));
  const connection = new Sqlite(join(folder, 'log.sqlite'));
  connection.exec('PRAGMA journal_mode = WAL; CREATE TABLE blobs (bytes)');
  const priority = getPriority();
  const checkpoints = new Checkpoints(connection);
  const write = (bytes) => {
    connection.exec(`INSERT INTO blobs VALUES (zeroblob(${bytes}))`);
    checkpoints.review();
  };

  write(1_000_000);
  expect(checkpoints.running).toBeUndefined();
  connection.exec('INSERT INTO blobs VALUES (zeroblob(16000000))');
  expect(statSync(connection.name).size).toBeLessThan(10_000);
  checkpoints.review();
  await checkpoints.running;
  expect(statSync(connection.name).size).toBeGreaterThan(17_000_000);
  write(1);
  expect(checkpoints.running).toBeUndefined();

  write(17_000_000);
  await checkpoints.close();
  expect(statSync(connection.name).size).toBeGreaterThan(34_000_000);
  expect(getPriority()).toBe(priority);

  connection.close();
  rmSync(folder, { recursive: true });
});
