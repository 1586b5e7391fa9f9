import { existsSync, readFileSync } from 'node:fs';
import { parseEnv } from 'node:util';

/** The variables in a `.env` file; none when there is no such file. */
export function readEnvFile(path: string): Record<string, string | undefined> {
  return existsSync(path) ? parseEnv(new TextDecoder().decode(readFileSync(path))) : {};
}
