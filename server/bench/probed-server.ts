import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import * as z from 'zod';
import { freePort } from '#server/testing/program';

const PROBE = new URL('probe.js', import.meta.url).href;
const usageShape = z.object({
  cpuSeconds: z.number(),
  /** Resident. */
  megabytes: z.number(),
  /** With the buffers that lie outside the heap. */
  heapMegabytes: z.number(),
});
export type Usage = z.infer<typeof usageShape>;

/** A server in a process of its own, on loopback, which says how much it has used. */
export class ProbedServer {
  private constructor(
    private readonly child: ChildProcess,
    private readonly dataDir: string,
    readonly url: string,
    readonly adminUrl: string,
  ) {}

  static async start(
    file: string,
    flags: string[] = [],
    settings: NodeJS.ProcessEnv = {},
  ): Promise<ProbedServer> {
    const dataDir = await mkdtemp(join(tmpdir(), 'arcadehub-bench-'));
    const [PORT, ADMIN_PORT] = [String(await freePort()), String(await freePort())];
    const child = fork(file, {
      cwd: dataDir,
      env: { PORT, ADMIN_PORT, HOST: '127.0.0.1', DATA_DIR: dataDir, ...settings },
      execArgv: [...flags, '--expose-gc', '--import', PROBE],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    await new Promise<void>((resolve, reject) => {
      child.once('exit', () => {
        reject(new Error(`${file} did not start.`));
      });
      if (!child.stdout) return;
      createInterface({ input: child.stdout }).on('line', (line) => {
        if (line.includes('is running')) resolve();
      });
    });
    return new ProbedServer(
      child,
      dataDir,
      `http://127.0.0.1:${PORT}`,
      `http://127.0.0.1:${ADMIN_PORT}`,
    );
  }

  /** @param question `collect` has the garbage collected first */
  async usage(question: 'usage' | 'collect' = 'usage'): Promise<Usage> {
    this.child.send(question);
    const answers: unknown[] = await once(this.child, 'message');
    return usageShape.parse(answers[0]);
  }

  async stop(): Promise<void> {
    const { child } = this;
    if (child.connected) {
      child.disconnect();
      await once(child, 'exit');
    }
    await rm(this.dataDir, { recursive: true, force: true });
  }
}
