import { readEnvFile } from '../env-file.ts';
import { parseSettings, type Settings } from '../settings.ts';

/** The environment wins over the `.env` file. */
export function readSettings(): Settings {
  return parseSettings({ ...readEnvFile('.env'), ...process.env });
}
