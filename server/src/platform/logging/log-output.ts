import { createWriteStream } from 'node:fs';
import type { Writable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { isatty } from 'node:tty';

const STDOUT = 1;
const MAX_BYTES_WAITING = 1024 * 1024;
const FLUSH_TIMEOUT_MS = 1000;

/** Where log lines go. When it is full, stuck or gone, lines are lost rather than the server. */
export class LogOutput {
  private lost = 0;

  constructor(
    private readonly stream: Writable,
    readonly isTerminal: boolean,
  ) {
    stream.on('error', () => undefined);
  }

  static standard(): LogOutput {
    const isTerminal = isatty(STDOUT);
    // Node's own stream would stop the whole process while a terminal is paused or a Windows pipe full.
    const mayStall = isTerminal || process.platform === 'win32';
    const stream = mayStall
      ? createWriteStream('', { fd: STDOUT, autoClose: false })
      : process.stdout;
    return new LogOutput(stream, isTerminal);
  }

  write(text: string): void {
    if (this.stream.writableLength > MAX_BYTES_WAITING) this.lost++;
    else this.stream.write(text, this.noteFailure);
  }

  /** How many lines were lost since this last told, once the output has caught up. */
  takeLost(): number {
    if (this.stream.writableLength > 0) return 0;
    const { lost } = this;
    this.lost = 0;
    return lost;
  }

  /** Gives what is waiting a moment to go out. */
  async flush(): Promise<void> {
    const written = new Promise((resolve) => this.stream.write('', resolve));
    await Promise.race([written, pause(FLUSH_TIMEOUT_MS)]);
  }

  private readonly noteFailure = (error?: Error | null): void => {
    if (error) this.lost++;
  };
}
