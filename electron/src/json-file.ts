import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type * as z from 'zod';

/** A small file that is always whole. It is written at once, so that quitting loses nothing. */
export class JsonFile<Value> {
  constructor(
    private readonly path: string,
    private readonly shape: z.ZodType<Value>,
  ) {}

  /** A damaged file counts as none, and is kept aside for whoever wants to mend it. */
  read(): Value | undefined {
    if (!existsSync(this.path)) return undefined;
    try {
      // Notepad may add a byte order mark.
      return this.shape.parse(JSON.parse(readFileSync(this.path, 'utf8').replace(/^\uFEFF/, '')));
    } catch (error) {
      console.warn(`${this.path} is damaged, so the defaults are used: ${String(error)}`);
      this.attempt(() => {
        renameSync(this.path, `${this.path}.damaged`);
      });
      return undefined;
    }
  }

  write(value: Value): void {
    const part = `${this.path}.part`;
    this.attempt(() => {
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileSync(part, `${JSON.stringify(value, null, 2)}\n`, { flush: true });
      renameSync(part, this.path);
    });
  }

  /** A full or read-only disk must not end a match. */
  private attempt(change: () => void): void {
    try {
      change();
    } catch (error) {
      console.warn(`${this.path} could not be changed: ${String(error)}`);
    }
  }
}
