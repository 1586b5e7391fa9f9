import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';

export { freePort } from '../../../tools/setup/free-port.ts';

/** With it, Linux ends the child even when the test's own process is killed. */
const SETPRIV = '/usr/bin/setpriv';

/** Debian keeps servers off an ordinary user's PATH. */
export function findProgram(name: string): string | undefined {
  return [...(process.env.PATH?.split(delimiter) ?? []), '/usr/sbin']
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/** A server program as a child, which can be ended and started again. */
export class Program {
  /** What it has written to either stream, in all its runs. */
  readonly output: string[] = [];
  private child: ChildProcess | undefined;
  private exited = Promise.resolve<number | null>(null);

  /** @param readyText part of the line that it prints once it serves */
  constructor(
    private readonly command: readonly [string, ...string[]],
    private readonly readyText: string,
    private readonly options: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'>,
  ) {}

  /** Does nothing if it runs. Rejects, with what it printed, if it ends before it serves. */
  async start(): Promise<void> {
    if (this.child) return;
    const [file, ...args] = existsSync(SETPRIV)
      ? ([SETPRIV, '--pdeathsig=KILL', ...this.command] as const)
      : this.command;
    const child = spawn(file, args, { ...this.options, stdio: ['ignore', 'pipe', 'pipe'] });
    this.child = child;
    const from = this.output.length;
    child.on('error', (error) => this.output.push(error.message));
    this.exited = new Promise((resolve) => {
      child.once('close', (code) => {
        this.child = undefined;
        resolve(code);
      });
    });
    await new Promise<void>((resolve, reject) => {
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          this.output.push(line);
          if (line.includes(this.readyText)) resolve();
        });
      }
      void this.exited.then((code) => {
        const said = this.output.slice(from).join('\n');
        reject(new Error(`${this.command[0]} ended with ${String(code)}: ${said}`));
      });
    });
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  /** @returns its exit code; null when the signal itself ended it */
  end(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.signal(signal);
    return this.exited;
  }
}
