import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `E2E_DIST` names a build other than `dist`. */
const BUILD = process.env.E2E_DIST ?? fileURLToPath(new URL('../../dist', import.meta.url));

/** The built server in a process of its own. Started again, it keeps its port and its data. */
export class BuiltServer {
  url = '';
  readonly #dataDir: string;
  #child: ChildProcess | undefined;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
  }

  async start(): Promise<void> {
    const port = this.url ? new URL(this.url).port : '0';
    const child = spawn(process.execPath, [join(BUILD, 'server/src/cli/arcadehub.js')], {
      // Neither a developer's .env file nor their DB_URL may reach the server under test.
      cwd: this.#dataDir,
      env: { PORT: port, ADMIN_PORT: '0', HOST: '127.0.0.1', DATA_DIR: this.#dataDir },
    });
    this.#child = child;
    this.url = await new Promise((resolve, reject) => {
      let output = '';
      const read = (chunk: Buffer): void => {
        output += chunk.toString();
        const address = /(http:\/\/127\.0\.0\.1:\d+)\D/.exec(output)?.[1];
        if (address) resolve(address);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.on('error', reject).on('close', () => {
        reject(new Error(`The server did not start. Has "npm run build" run?\n${output}`));
      });
    });
  }

  async stop(): Promise<void> {
    const child = this.#child;
    if (child?.exitCode !== null || child.signalCode !== null) return;
    child.kill();
    await once(child, 'exit');
  }
}
