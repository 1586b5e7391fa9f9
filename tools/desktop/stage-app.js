import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build as bundle } from 'vite';
import { build } from '../build/build.js';
import { filesUnder, ROOT } from '../setup/files.js';
import { DESKTOP } from './places.js';
import { makeImportsRelative } from './relative-imports.js';
import { stagePackages } from './stage-packages.js';

/** The server finds each of these from its own files, so they keep the build's layout. */
const FOR_NODE = ['games', 'migrations', 'server', 'shared'];
const BUILT = ['admin', 'client', ...FOR_NODE];
const NOT_RELATIVE = /^(?!\.|\/|[a-z]:[\\/])/i;

/** @type {{ source: string, file: string, format: 'es' | 'cjs', external: RegExp }[]} */
const ENTRIES = [
  { source: 'main.ts', file: 'main.js', format: 'es', external: /^electron$/ },
  // A sandboxed preload can load neither ES modules nor other files.
  { source: 'preload.ts', file: 'preload.cjs', format: 'cjs', external: /^electron$/ },
  // It must share the server's modules, not hold copies of them.
  { source: 'hosted-server.ts', file: 'hosted-server.js', format: 'es', external: NOT_RELATIVE },
];

/**
 * @param {string} folder
 * @returns {Record<string, unknown>}
 */
function manifestIn(folder) {
  /** @type {(text: string) => Record<string, unknown>} */
  const parse = JSON.parse;
  return parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/**
 * Puts together the folder that Electron runs and Forge packages.
 * @param {string} app
 * @param {string} [forgeConfig] the path of Forge's configuration
 * @returns {Promise<void>}
 */
export async function stageApp(app, forgeConfig = join(DESKTOP, 'forge.config.ts')) {
  const dist = join(ROOT, 'dist');
  await build(ROOT);
  mkdirSync(app, { recursive: true });
  for (const name of readdirSync(app)) {
    if (name !== 'node_modules') rmSync(join(app, name), { recursive: true });
  }
  for (const folder of BUILT) cpSync(join(dist, folder), join(app, folder), { recursive: true });
  cpSync(join(ROOT, 'LICENSE'), join(app, 'LICENSE'));
  stagePackages(app);

  for (const { source, file, format, external } of ENTRIES) {
    await bundle({
      configFile: false,
      root: DESKTOP,
      logLevel: 'warn',
      resolve: { alias: external === NOT_RELATIVE ? {} : { '#shared': join(ROOT, 'shared') } },
      ssr: { noExternal: true },
      build: {
        ssr: join(DESKTOP, 'src', source),
        outDir: app,
        emptyOutDir: false,
        license: file === 'main.js' && { fileName: 'main.licenses.txt' },
        rolldownOptions: { external, output: { format, entryFileNames: file } },
      },
    });
  }

  const modules = FOR_NODE.flatMap((folder) => filesUnder(app, folder));
  makeImportsRelative(app, ['hosted-server.js', ...modules]);

  const { productName, version, description, license, devDependencies } = manifestIn(DESKTOP);
  const manifest = {
    ...manifestIn(dist),
    // So that an import left unchanged fails under plain Node too, where it can be tested.
    imports: undefined,
    ...{ productName, version, description, license, devDependencies },
    author: productName,
    desktopName: 'arcadehub.desktop',
    main: 'main.js',
    dependencies: manifestIn(ROOT).dependencies,
    config: { forge: forgeConfig },
  };
  writeFileSync(join(app, 'package.json'), JSON.stringify(manifest, undefined, 2));
}
