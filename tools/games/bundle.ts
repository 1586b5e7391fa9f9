import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type * as SveltePlugin from '@sveltejs/vite-plugin-svelte';
import { packTar } from 'modern-tar';
import type * as Vite from 'vite';
import { BABYLON_MODULES } from '#shared/bridge/game-entry';
import { manifestShape } from '#shared/kit/manifest';
import { KIT_VERSION, PACKAGE_FILES } from '#shared/protocol/packages';
import { ROOT } from '../setup/files.js';
import { COVER, entryOf, importOf, localeFiles, manifestIn, PICKER } from './entry.ts';
import { importFrom } from './from-folder.ts';
import { readRecords } from './records.ts';

const ENTRY = '\0entry';
const ASSET = /\.(png|jpe?g|webp|svg|glb|wav|mp3|ogg|m4a)(\?url)?$/;
const OWN_EXTENSION = extname(import.meta.url);
/** The arcade lends a game these. All else that it imports is bundled, its Svelte and the kit too. */
const LENT = /^(zod|@colyseus\/schema|node:.*)$/;

interface Bundle {
  /** CommonJS. An asset's address comes from `assetAddress(name)`. */
  code: string;
  style: string;
  assets: Map<string, Buffer>;
  babylon: string[];
}

async function bundle(folder: string, source: string): Promise<Bundle> {
  const { build } = await importFrom<typeof Vite>(folder, 'vite');
  const { svelte } = await importFrom<typeof SveltePlugin>(folder, '@sveltejs/vite-plugin-svelte');
  const [assets, babylon] = [new Map<string, Buffer>(), new Set<string>()];
  const arcade: Vite.Plugin = {
    name: 'arcadehub',
    enforce: 'pre',
    resolveId(id) {
      if (id === ENTRY) return id;
      if (LENT.test(id)) return { id, external: true };
      const own = id === 'arcadehub/kit' ? 'bridge/public-kit' : /^#shared\/(.*)/.exec(id)?.[1];
      if (own) return join(ROOT, 'shared', own + OWN_EXTENSION);
      if (!id.startsWith('@babylonjs/')) return undefined;
      const module = BABYLON_MODULES.find(
        (name) => id.replace(/\.js$/, '') === `@babylonjs/core/${name}`,
      );
      if (!module)
        this.error(
          `A package cannot import ${id}. Of @babylonjs/core it has: ${BABYLON_MODULES.join(', ')}.`,
        );
      babylon.add(module);
      return { id: module, external: true };
    },
    load(id) {
      if (!ASSET.test(id)) return id === ENTRY ? source : undefined;
      const path = id.replace('?url', '');
      const bytes = readFileSync(path);
      const name = createHash('sha256').update(bytes).digest('hex').slice(0, 16) + extname(path);
      assets.set(name, bytes);
      return `export default assetAddress('${name}');`;
    },
  };
  const built = await build({
    ...{ root: folder, configFile: false, envDir: false, publicDir: false, logLevel: 'error' },
    plugins: [arcade, svelte({ configFile: false, compilerOptions: { runes: true } })],
    resolve: { dedupe: ['svelte'] },
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: 'entry', formats: ['cjs'], fileName: 'index' },
      rolldownOptions: { input: ENTRY, output: { codeSplitting: false, exports: 'named' } },
    },
  });
  const files = [built].flat().flatMap((result) => ('output' in result ? result.output : []));
  const code = files.map((file) => (file.type === 'chunk' ? file.code : '')).join('');
  const style = files.map((file) => (file.type === 'asset' ? String(file.source) : '')).join('');
  return { code, style, assets, babylon: [...babylon] };
}

/** One of a game's modules for the server, with all that it imports. */
export async function bundleForServer(
  folder: string,
  file = 'server/match-handler.ts',
): Promise<string> {
  return (await bundle(folder, `export { default } from ${importOf(folder, file)};`)).code;
}

/** A game's package: prebuilt, and with no script or dependency for npm to act on. */
export async function packGame(folder: string): Promise<Buffer> {
  const manifest = manifestShape.parse(manifestIn(folder));
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
  const parse = (file: string): object => Object(JSON.parse(read(file))) as object;
  const client = await bundle(
    folder,
    `export { mount } from ${importOf(ROOT, 'tools/games/own-svelte.js')};\nexport const entry = ${entryOf(folder, manifest)};`,
  );
  const locales = [...localeFiles(folder)].map(
    ([language, files]) =>
      [language, Object.fromEntries(files.flatMap((file) => Object.entries(parse(file))))] as const,
  );
  const listing = {
    ...{ kit: KIT_VERSION, manifest, locales: Object.fromEntries(locales) },
    cover: `data:image/svg+xml;base64,${Buffer.from(read(COVER)).toString('base64')}`,
    hasPicker: existsSync(join(folder, PICKER)),
  };
  const { name = manifest.id, license }: { name?: string; license?: string } =
    parse('package.json');
  const files = new Map<string, string | Buffer>([
    [
      'package.json',
      JSON.stringify({
        name,
        version: manifest.version,
        description: manifest.metadata.description,
        license,
      }),
    ],
    ['README.md', read('README.md')],
    [PACKAGE_FILES.listing, JSON.stringify(listing)],
    [PACKAGE_FILES.records, JSON.stringify(readRecords(folder))],
    [PACKAGE_FILES.server, await bundleForServer(folder)],
    [PACKAGE_FILES.client + PACKAGE_FILES.style, client.style],
    [
      PACKAGE_FILES.client + PACKAGE_FILES.script,
      `export const babylon = ${JSON.stringify(client.babylon)};\nexport function run(require, assetAddress, exports = {}) {\n${client.code}\nreturn exports;\n}\n`,
    ],
    ...[...client.assets].map(([asset, bytes]) => [PACKAGE_FILES.client + asset, bytes] as const),
  ]);
  // With no dates, the same game has the same hash.
  const entries = [...files].map(([file, body]) => ({
    header: { name: `package/${file}`, size: Buffer.byteLength(body), mtime: new Date(0) },
    body,
  }));
  return gzipSync(await packTar(entries));
}
