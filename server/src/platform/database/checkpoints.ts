import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type Sqlite from 'better-sqlite3';
import * as z from 'zod';

/** 16 MB: four times SQLite's own threshold, since each one waits for the disk. */
const PAGES_DUE = 4000;
/** Here SQLite makes one itself: when the worker fails, or writes leave no gap in which to restart the log. */
const PAGES_OVERDUE = 3 * PAGES_DUE;
const logShape = z.object({ log: z.int(), checkpointed: z.int() });

/**
 * As text, so that it needs no file beside a bundled server. It gives way to the ticks on Linux,
 * the one system where a priority is a thread's and not the whole process's.
 */
const CHECKPOINTER = `
  const os = require('node:os');
  const { parentPort, workerData } = require('node:worker_threads');
  if (process.platform === 'linux') os.setPriority(Math.max(os.getPriority(), 10));
  const Sqlite = require(workerData.driver);
  parentPort.on('message', () => {
    const database = new Sqlite(workerData.file, { fileMustExist: true });
    database.pragma('wal_checkpoint(PASSIVE)');
    database.close();
    parentPort.postMessage('done');
  });
`;

/** Moves SQLite's log into its file on another thread, since that waits for the disk for some 20 ms. */
export class Checkpoints {
  /** The one under way. */
  running: Promise<void> | undefined;
  private failed = false;
  /** Kept once started, since starting one costs more than a checkpoint. */
  private worker: Worker | undefined;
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
      if (log - checkpointed >= PAGES_DUE) this.running = this.run();
    } catch {
      this.failed = true;
    }
  }

  /** Lets the one under way finish first. */
  async close(): Promise<void> {
    await this.running;
    await this.worker?.terminate();
  }

  private async run(): Promise<void> {
    try {
      const worker = (this.worker ??= this.startWorker());
      worker.ref();
      worker.postMessage('checkpoint');
      await once(worker, 'message');
      worker.unref();
    } catch {
      this.failed = true;
    }
    this.running = undefined;
  }

  private startWorker(): Worker {
    const driver = createRequire(import.meta.url).resolve('better-sqlite3');
    const workerData = { driver, file: this.connection.name };
    return new Worker(CHECKPOINTER, { eval: true, execArgv: [], workerData });
  }
}
