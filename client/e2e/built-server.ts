import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `E2E_DIST` names a build other than `dist`. */
export const BUILD = process.env.E2E_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url));
const CONTROLS = new URL('server-controls.js', import.meta.url);
export const ADMIN_TOKEN = 'the-token-of-the-browser-tests';

/** The built server in a process of its own. Started again, it keeps its port and its data. */
export class BuiltServer {
  url = '';
  adminUrl = '';
  readonly #dataDir: string;
  readonly #build: string;
  readonly #settings: Record<string, string>;
  #child: ChildProcess | undefined;

  constructor(dataDir: string, settings: Record<string, string> = {}, build = BUILD) {
    this.#build = build;
    this.#settings = settings;
    this.#dataDir = dataDir;
  }

  get databaseFile(): string {
    return join(this.#dataDir, 'arcadehub.sqlite');
  }

  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const child = fork(join(this.#build, 'server/src/cli/arcadehub.js'), {
      execArgv: ['--import', CONTROLS.href],
      silent: true,
      // Neither a developer's .env file nor their DB_URL may reach the server under test.
      cwd: this.#dataDir,
      env: {
        PORT: port,
        ADMIN_PORT: '0',
        HOST: '127.0.0.1',
        DATA_DIR: this.#dataDir,
        ADMIN_TOKEN,
        ...this.#settings,
      },
    });
    this.#child = child;
    this.url = await new Promise((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer): void => {
        output += chunk.toString();
        const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(output)?.[1];
        this.adminUrl = /Admin: +(http:\/\/127\.0\.0\.1:\d+)\D/.exec(output)?.[1] ?? '';
        if (address && this.adminUrl) resolve(address);
      };
      child.stdout?.on('data', read);
      child.stderr?.on('data', read);
      child.on('error', reject).on('close', () => {
        reject(new Error(`The server did not start. Has "npm run build" run?\n${output}`));
      });
    });
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<void> {
    const child = this.#child;
    if (child?.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  /** Stops the server's clock. Requests are still answered, but no countdown, tick or timer runs. */
  pause(): Promise<void> {
    return this.#control('pause');
  }

  resume(): Promise<void> {
    return this.#control('resume');
  }

  /** Lets this much time pass at once, paused or not, with every tick and timer that falls in it. */
  skip(ms: number): Promise<void> {
    return this.#control('skip', ms);
  }

  /** From now until it stops, the server's matches get the seeds that follow from this label. */
  seed(label: string): Promise<void> {
    return this.#control('seed', label);
  }

  async #control(control: string, value?: number | string): Promise<void> {
    const child = this.#child;
    if (!child?.connected) throw new Error('The server is not running.');
    child.send({ control, value });
    await once(child, 'message');
  }
}
