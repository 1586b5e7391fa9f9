import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';

/** Where Debian and Windows keep one folder per version, off the PATH. */
const INSTALL_ROOTS = ['/usr/lib/postgresql', 'C:\\Program Files\\PostgreSQL'];
const EXTENSION = process.platform === 'win32' ? '.exe' : '';

interface RunOptions {
  env?: NodeJS.ProcessEnv;
  signal?: AbortSignal;
}

/** @returns `ended` rejects with one line of the program's own complaint */
export function startProgram(
  program: string,
  flags: string[],
  options: RunOptions = {},
): { child: ChildProcessWithoutNullStreams; ended: Promise<void> } {
  const child = spawn(program, flags, { ...options, windowsHide: true });
  let complaint = '';
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => (complaint += chunk));
  const ended = new Promise<void>((resolve, reject) => {
    // Not settled before it has gone, or it could still write the file that the caller removes.
    child.on('error', ({ message }) => (complaint ||= message));
    child.on('close', (code, signal) => {
      // The lines after the first may quote rows.
      const [line = ''] = complaint.trim().split('\n');
      if (code === 0) resolve();
      else reject(new Error(line || `${basename(program)} ended with ${String(code ?? signal)}.`));
    });
  });
  return { child, ended };
}

/** @returns what it printed */
export async function runProgram(
  program: string,
  flags: string[],
  options?: RunOptions,
): Promise<string> {
  const { child, ended } = startProgram(program, flags, options);
  const [output] = await Promise.all([text(child.stdout), ended]);
  return output;
}

export function programFolders(): string[] {
  const versioned = INSTALL_ROOTS.filter((root) => existsSync(root)).flatMap((root) =>
    readdirSync(root).map((version) => join(root, version, 'bin')),
  );
  return [...new Set([...versioned, ...(process.env.PATH?.split(delimiter) ?? [])])];
}

async function majorOf(program: string): Promise<number> {
  const output = await runProgram(program, ['--version']).catch(() => '');
  return Number(/\(PostgreSQL\) (\d+)/.exec(output)?.[1] ?? 0);
}

/** One of PostgreSQL's client programs that is no older than the server. */
export async function findPostgresProgram(
  name: string,
  serverMajor: number,
  prefer: 'oldest' | 'newest',
  folders = programFolders(),
): Promise<string> {
  const paths = folders.map((folder) => join(folder, name + EXTENSION)).filter(existsSync);
  const found = await Promise.all(
    paths.map(async (path) => ({ path, major: await majorOf(path) })),
  );
  const [best] = found
    .filter(({ major }) => major >= serverMajor)
    .sort((one, other) => (one.major - other.major) * (prefer === 'oldest' ? 1 : -1));
  if (best) return best.path;
  const newest = Math.max(0, ...found.map(({ major }) => major));
  const problem = newest ? `is version ${newest}, older than the database` : 'was not found';
  throw new Error(
    `${name} ${problem}. Install PostgreSQL's client programs, version ${serverMajor} or later (Debian: postgresql-client-${serverMajor}).`,
  );
}
