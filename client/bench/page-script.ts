import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { at } from '#shared/kit/at';

/** A module of this folder, with all that it imports, as one script for a page. */
export async function pageScript(file: string): Promise<string> {
  const entry = fileURLToPath(new URL(file, import.meta.url));
  const built = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'bench' } },
  });
  const bundle = Array.isArray(built) ? at(built, 0) : built;
  if (!('output' in bundle)) throw new Error(`${file} did not build.`);
  return bundle.output[0].code;
}
