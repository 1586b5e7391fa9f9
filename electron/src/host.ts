import { join } from 'node:path';
import type { Hosting } from '#shared/desktop/desktop-bridge';
import type { ChatMode } from '#shared/protocol/chat';
import type { Answers } from './channels.ts';
import { dashboardAddress } from './dashboard.ts';
import type { ElectronApi } from './electron-api.ts';
import type { LocalNetwork } from './local-network.ts';
import { ServerProcess } from './server-process.ts';

export const DEFAULT_PORT = 5050;
const HTTP_PORT = 80;
/** What any program needs. The rest, such as `DB_URL` or `NODE_OPTIONS`, is meant for others. */
const SYSTEM_VARIABLE =
  /^(path|home|userprofile|(local)?appdata|system(root|drive)|windir|te?mp|tmpdir|tz|lang|lc_\w+|ld_library_path)$/i;

interface StageParts {
  network: Pick<LocalNetwork, 'announce'>;
  env: NodeJS.ProcessEnv;
  /** Every interface when left out. */
  address?: string;
  onLost: () => void;
}

interface Running {
  hosting: Hosting;
  dashboard(): Promise<string>;
  release(): void;
}

/** Host a game: at most one server, started and stopped in the order asked. */
export class Host {
  private server: ServerProcess | undefined;
  private running: Running | undefined;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly electron: ElectronApi,
    private readonly around: StageParts,
  ) {}

  get hosting(): Hosting | null {
    return this.running?.hosting ?? null;
  }

  /** True while the server is starting or stopping too. */
  get busy(): boolean {
    return this.server !== undefined;
  }

  /** Answers with the running server, if there is one. */
  start(chat: ChatMode, port: number): Promise<Answers['host']> {
    return this.inTurn(async () =>
      this.running ? { hosting: this.running.hosting } : this.launch(chat, port),
    );
  }

  stop(): Promise<void> {
    // A server that hangs while starting must not hold up a quit.
    if (!this.running) void this.server?.stop();
    return this.inTurn(() => this.end());
  }

  async openDashboard(section?: string): Promise<void> {
    if (!this.running) throw new Error('No game is being hosted.');
    await this.electron.shell.openExternal(
      (await this.running.dashboard()) + (section ? `&${section}` : ''),
    );
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.turn.then(step);
    this.turn = result.catch(() => undefined);
    return result;
  }

  private async end(): Promise<void> {
    this.running?.release();
    this.running = undefined;
    await this.server?.stop();
    this.server = undefined;
  }

  private fork(chat: ChatMode, port: number): ServerProcess {
    const { app, utilityProcess } = this.electron;
    const { env, address } = this.around;
    const data = join(app.getPath('userData'), 'server');
    const args = [`--data=${data}`, `--port=${port}`, `--chat=${chat}`];
    if (address) args.push(`--host=${address}`);
    return new ServerProcess(
      utilityProcess.fork(join(app.getAppPath(), 'hosted-server.js'), args, {
        serviceName: 'ArcadeHub server',
        stdio: ['ignore', 'ignore', 'pipe'],
        env: Object.fromEntries(Object.entries(env).filter(([name]) => SYSTEM_VARIABLE.test(name))),
      }),
    );
  }

  private async launch(chat: ChatMode, port: number): Promise<Answers['host']> {
    const server = (this.server = this.fork(chat, port));
    const report = await server.report;
    if (report.type === 'failed') {
      await this.end();
      const { portInUse, problem } = report;
      return {
        refusal: portInUse
          ? { code: 'port_in_use', message: `Port ${port} is in use.`, details: { port } }
          : { code: 'host_failed', message: problem, details: { problem } },
      };
    }

    const { powerSaveBlocker } = this.electron;
    const { url, network, adminUrl, adminToken } = report;
    const withdraw = this.around.network.announce(Number(new URL(url).port || HTTP_PORT));
    // The class plays on while the teacher's hands are off the keyboard.
    const awake = powerSaveBlocker.start('prevent-app-suspension');
    const running: Running = {
      hosting: { url, network, chat },
      dashboard: () => dashboardAddress(adminUrl, adminToken),
      release() {
        withdraw();
        powerSaveBlocker.stop(awake);
      },
    };
    this.running = running;
    void server.ended.then(async () => {
      if (this.running !== running) return;
      await this.inTurn(() => this.end());
      this.around.onLost();
    });
    return { hosting: running.hosting };
  }
}
