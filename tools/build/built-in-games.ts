import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { manifestShape } from '../../shared/kit/manifest.ts';
import { COVER, entryOf, importOf, localeFiles, manifestIn, PICKER } from '../games/entry.ts';

const [LISTINGS, ENTRIES] = ['virtual:game-listings', 'virtual:game-entries'];

/** The games that come with the client, as `client/src/virtual.d.ts` describes them. A broken one is left out, as the server leaves it out. */
export function builtInGames(gamesFolder: string): Plugin {
  function sourceOf(module: string): string {
    const games = readdirSync(gamesFolder).flatMap((id) => {
      const folder = join(gamesFolder, id);
      const manifest =
        existsSync(join(folder, 'funday-plugin.json')) &&
        manifestShape.safeParse(manifestIn(folder)).data;
      return manifest ? { folder, manifest } : [];
    });
    if (module === ENTRIES)
      return `export default { ${games.map(({ folder, manifest }) => `'${manifest.id}': ${entryOf(folder, manifest)}`).join()} };`;
    const imports: string[] = [];
    const eager = (folder: string, file: string): string =>
      `part${imports.push(`import part${imports.length + 1} from ${importOf(folder, file)};`)}`;
    const listings = games.map(({ folder, manifest }) => {
      // English stands in for a language that cannot be fetched.
      const locales = [...localeFiles(folder)].map(([language, files]) => {
        const parts = files.map((file) =>
          language === 'en'
            ? eager(folder, file)
            : `(await import(${importOf(folder, file)})).default`,
        );
        return `'${language}': async () => ({ ${parts.map((part) => `...${part}`).join()} })`;
      });
      const cover = existsSync(join(folder, COVER)) ? eager(folder, `${COVER}?url`) : 'undefined';
      return `{ manifest: ${JSON.stringify(manifest)}, cover: ${cover}, hasPicker: ${String(existsSync(join(folder, PICKER)))}, locales: { ${locales.join()} } }`;
    });
    return `${imports.join('\n')}\nexport default [${listings.join()}];`;
  }
  return {
    name: 'built-in-games',
    resolveId: (id) => ([LISTINGS, ENTRIES].includes(id) ? `\0${id}` : undefined),
    load: (id) => ([LISTINGS, ENTRIES].includes(id.slice(1)) ? sourceOf(id.slice(1)) : undefined),
    configureServer({ watcher, moduleGraph, hot }) {
      watcher.add(gamesFolder).on('all', (event, path) => {
        if (
          !path.startsWith(gamesFolder) ||
          (event === 'change' && !path.endsWith('funday-plugin.json'))
        )
          return;
        moduleGraph.invalidateAll();
        hot.send({ type: 'full-reload' });
      });
    },
  };
}
