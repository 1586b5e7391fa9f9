import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '../../shared/kit/manifest.ts';
import { filesUnder } from '../setup/files.js';

export const COVER = 'client/src/lib/cover.svg';
export const PICKER = 'client/src/components/loadout-picker.svelte';
const CONTROLS = 'client/src/lib/controls.ts';
const LOCALES = 'client/src/lib/locales';

export const importOf = (folder: string, file: string): string =>
  JSON.stringify(join(folder, file).replaceAll('\\', '/'));

export function manifestIn(folder: string): unknown {
  return JSON.parse(readFileSync(join(folder, 'funday-plugin.json'), 'utf8'));
}

/** By language. Each has one file, or a folder of files whose top levels are merged. */
export function localeFiles(folder: string): Map<string, string[]> {
  const languages = new Map<string, string[]>();
  for (const file of filesUnder(folder, LOCALES).filter((name) => name.endsWith('.json'))) {
    const language = file.slice(LOCALES.length + 1).replace(/[/.].*/, '');
    languages.set(language, [...(languages.get(language) ?? []), file]);
  }
  return languages;
}

/** The code of a game's `GameEntry`, for the client's build and for a package alike. */
export function entryOf(
  folder: string,
  { entryPoint, pages }: Pick<Manifest, 'entryPoint' | 'pages'>,
): string {
  const main = (file: string): string =>
    `() => import(${importOf(folder, file)}).then((module) => module.default)`;
  const has = (file: string): boolean => existsSync(join(folder, file));
  return `{
    client: ${main(entryPoint)},
    controls: async () => (${has(CONTROLS) ? `import(${importOf(folder, CONTROLS)})` : '{}'}),
    pages: { ${pages.map((page) => `'${page}': ${main(`client/src/components/pages/${page}.svelte`)}`).join()} },
    picker: ${has(PICKER) ? main(PICKER) : 'undefined'},
  }`;
}
