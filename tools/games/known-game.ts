import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { ROOT } from '../setup/files.js';

/** Every folder under `games`, even one that is too broken to load. */
export function gameFolders(): string[] {
  return readdirSync(join(ROOT, 'games'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .map(({ name }) => name);
}

/** Parses a command's argument that names a game. */
export function knownGame(id: string): string {
  const known = gameFolders();
  if (known.includes(id)) return id;
  throw new InvalidArgumentError(`The games are: ${known.join(', ')}.`);
}
