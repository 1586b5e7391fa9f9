import { join } from 'node:path';
import * as z from 'zod';
import { JsonFile } from './json-file.ts';

const MAX_TEXT_LENGTH = 256 * 1024;

/** The client checks each setting itself, and falls back one at a time. */
const settingsShape = z.record(z.string(), z.unknown());

type SettingsFile = JsonFile<z.infer<typeof settingsShape>>;

/** The settings as the page sends them. */
export const settingsTextShape = z
  .string()
  .max(MAX_TEXT_LENGTH)
  .transform((text): unknown => {
    try {
      return JSON.parse(text);
    } catch {
      return undefined;
    }
  })
  .pipe(settingsShape);

export function settingsFileIn(folder: string): SettingsFile {
  return new JsonFile(join(folder, 'settings.json'), settingsShape);
}
