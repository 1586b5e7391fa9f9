import type { UtilityProcess } from 'electron';
import { hostReportShape, STOP, type HostReport } from './host-report.ts';

/** A first start on a slow disk, under a virus scanner. */
const START_MS = 60_000;
/** The server gives up on its own stop after 9 s. */
const STOP_MS = 12_000;
const KEPT_ERROR_CHARACTERS = 4000;

/** One run of `hosted-server.js`. */
export class ServerProcess {
  /** Always comes, even from a process that crashes or hangs. */
  readonly report: Promise<HostReport>;
  readonly ended: Promise<void>;
  private running = true;

  constructor(private readonly child: UtilityProcess) {
    let errors = '';
    child.stderr?.on('data', (chunk) => {
      errors = `${errors}${String(chunk)}`.slice(-KEPT_ERROR_CHARACTERS);
    });
    // An exit follows.
    child.on('error', (type, place) => (errors += `\n${type}: ${place}`));
    this.ended = new Promise((resolve) => {
      child.once('exit', () => {
        this.running = false;
        resolve();
      });
    });
    this.report = new Promise((resolve) => {
      const settle = (report: HostReport): void => {
        clearTimeout(deadline);
        resolve(report);
      };
      const fail = (problem: string): void => {
        settle({ type: 'failed', portInUse: false, problem });
      };
      const deadline = setTimeout(fail, START_MS, 'The server took too long to start.');
      child.on('message', (message: unknown) => {
        const { data } = hostReportShape.safeParse(message);
        if (data) settle(data);
      });
      child.once('exit', (code) => {
        fail(/^\w*Error\b.*/m.exec(errors)?.[0] ?? `The server ended with code ${code}.`);
      });
    });
  }

  /** Asks first, so that the matches in play are kept, and kills it after the deadline. */
  async stop(): Promise<void> {
    if (!this.running) return;
    this.child.postMessage(STOP);
    await new Promise<void>((resolve) => {
      const deadline = setTimeout(() => {
        this.child.kill();
        resolve();
      }, STOP_MS);
      void this.ended.then(() => {
        clearTimeout(deadline);
        resolve();
      });
    });
  }
}
