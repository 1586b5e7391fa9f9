import { readEnvFile } from '#server/platform/settings/env-file';
import { parseSettings, type Settings } from '#server/platform/settings/settings';

/** The environment wins over the `.env` file. */
export function readSettings(): Settings {
  return parseSettings({ ...readEnvFile('.env'), ...process.env });
}
