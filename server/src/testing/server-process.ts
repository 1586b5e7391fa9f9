import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod';
import { builtServer } from './built-server.ts';
import { freePort, Program } from './program.ts';
import type { Answer } from './test-player.ts';

export const ADMIN_TOKEN = 'the-admin-token-of-the-tests';

const lineShape = z.looseObject({ level: z.string(), msg: z.string().default('') });

/** The real server as a child, on loopback. A restart keeps its ports and its data. */
export class ServerProcess {
  private constructor(
    private readonly program: Program,
    readonly url: string,
    readonly adminUrl: string,
    readonly dataDir: string,
  ) {}

  /**
   * Prepares one, which `start` then runs.
   * @param dist a build to run, for a test that needs the client too
   */
  static async create(env: NodeJS.ProcessEnv = {}, dist?: string): Promise<ServerProcess> {
    const command = join(dist ?? (await builtServer()), 'server/src/cli/arcadehub.js');
    const cwd = env.DATA_DIR ?? (await mkdtemp(join(tmpdir(), 'arcadehub-')));
    const { PATH, SystemRoot } = process.env;
    const ports = { PORT: String(await freePort()), ADMIN_PORT: String(await freePort()) };
    const all = {
      PATH,
      SystemRoot,
      HOST: '127.0.0.1',
      DATA_DIR: cwd,
      ADMIN_TOKEN,
      ...ports,
      ...env,
    };
    return new ServerProcess(
      new Program([process.execPath, command], 'ArcadeHub is running', { cwd, env: all }),
      `http://127.0.0.1:${all.PORT}`,
      `http://127.0.0.1:${all.ADMIN_PORT}`,
      cwd,
    );
  }

  /** Its JSON log, of all its runs. */
  get lines(): z.infer<typeof lineShape>[] {
    return this.program.output
      .filter((line) => line.startsWith('{"') && line.endsWith('}'))
      .map((line) => lineShape.parse(JSON.parse(line)));
  }

  /** Rejects, with what it printed, if it ends before it serves. */
  start(): Promise<void> {
    return this.program.start();
  }

  async kill(): Promise<void> {
    await this.program.end('SIGKILL');
  }

  /** @returns its exit code */
  stop(): Promise<number | null> {
    return this.program.end('SIGTERM');
  }

  freeze(): void {
    this.program.signal('SIGSTOP');
  }

  thaw(): void {
    this.program.signal('SIGCONT');
  }

  /** A POST when there is a body. It carries the admin token. */
  async admin(path: string, body?: object): Promise<Answer> {
    const response = await fetch(this.adminUrl + path, {
      method: body ? 'POST' : 'GET',
      headers: { 'X-ADMIN-TOKEN': ADMIN_TOKEN },
      body: JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  async dispose(): Promise<void> {
    await this.kill();
    await rm(this.dataDir, { recursive: true, force: true });
  }
}
