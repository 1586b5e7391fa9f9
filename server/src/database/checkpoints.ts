import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';
import * as z from 'zod';

/** 16 MB: four times SQLite's own threshold, since a worker takes some 30 ms to start. */
const PAGES_DUE = 4000;
/** Here SQLite makes one itself: when the workers fail, or writes leave no gap in which to restart the log. */
const PAGES_OVERDUE = 3 * PAGES_DUE;
const logShape = z.object({ log: z.int(), checkpointed: z.int() });

/** As text, so that it needs no file beside a bundled server. */
const CHECKPOINT = `
  const { driver, file } = require('node:worker_threads').workerData;
  const database = new (require(driver))(file, { fileMustExist: true });
  database.pragma('wal_checkpoint(PASSIVE)');
  database.close();
`;

/** Moves SQLite's log into its file on another thread, since that waits for the disk for some 20 ms. */
export class Checkpoints {
  /** The one under way. */
  running: Promise<void> | undefined;
  private failed = false;
  private readonly logSize: Sqlite.Statement;

  constructor(private readonly connection: Sqlite.Database) {
    connection.pragma(`wal_autocheckpoint = ${PAGES_OVERDUE}`);
    this.logSize = connection.prepare('PRAGMA wal_checkpoint(NOOP)');
  }

  /** For after each commit, which must not seem to have failed, so this never throws. */
  review(): void {
    if (this.running || this.failed) return;
    try {
      const { log, checkpointed } = logShape.parse(this.logSize.get());
      if (log - checkpointed >= PAGES_DUE) this.start();
    } catch {
      this.failed = true;
    }
  }

  private start(): void {
    const driver = createRequire(import.meta.url).resolve('better-sqlite3');
    const workerData = { driver, file: this.connection.name };
    const worker = new Worker(CHECKPOINT, { eval: true, execArgv: [], workerData });
    worker.on('error', () => (this.failed = true));
    this.running = new Promise((resolve) => {
      worker.on('exit', () => {
        this.running = undefined;
        resolve();
      });
    });
  }
}
