import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder, isForTests } from '../setup/files.js';

const FOLDERS = ['shared', 'server/src', 'migrations', 'games', 'tools'];
/** Of the tools, an installed copy has those behind `arcadehub game`. */
const SHIPPED_TOOLS =
  /^tools\/(games\/(?!.*-cli\.ts|check-boundaries|known-game)|setup\/files\.js|check\/(determinism|no-network)\.js)/;
const TEMPLATES = 'tools/games/template';
/** These are shipped a second time as they are, under `types`, for a game's editor. */
const KIT = /^shared\/(kit\/[^/]+|bridge\/[^/]+|protocol\/phase)\.ts$/;
const COMPILER = /** @type {const} */ ({
  target: 'es2023',
  parser: { syntax: 'typescript' },
  transform: { verbatimModuleSyntax: true },
  rewriteRelativeImportExtensions: true,
  experimental: { keepImportAttributes: true },
});
const KEPT_FIELDS = ['name', 'version', 'type'];
const COMMAND = 'server/src/cli/arcadehub.js';

/**
 * @param {string} root
 * @returns {string[]} the files that run on the server
 */
export function serverSources(root) {
  return FOLDERS.flatMap((folder) => filesUnder(root, folder)).filter(
    (file) =>
      file.startsWith(TEMPLATES) ||
      ((file.startsWith('tools/') ? SHIPPED_TOOLS : /(?<!\.d)\.ts$|\.json$/).test(file) &&
        !isForTests(file) &&
        !/^games\/[^/]+\/(client|docs)\//.test(file)),
  );
}

/**
 * Transpiles the server file by file, with no type check, into the layout of its sources.
 * @param {string} root
 * @param {string} out
 * @returns {Promise<void>}
 */
export async function buildServer(root, out) {
  const { transform } = await import('@swc/core');
  const outputs = await Promise.all(
    serverSources(root).map(async (file) => {
      const source = readFileSync(join(root, file), 'utf8');
      if (!file.endsWith('.ts') || file.startsWith(TEMPLATES)) return { file, code: source };
      const { code } = await transform(source, {
        filename: file,
        swcrc: false,
        jsc: COMPILER,
      });
      return { file: file.replace(/\.ts$/, '.js'), code };
    }),
  );

  /** @type {unknown} */
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const imports = { '#shared/*': './shared/*.js', '#server/*': './server/src/*.js' };
  const kept = Object.entries(manifest ?? {}).filter(([field]) => KEPT_FIELDS.includes(field));
  const exports = { './kit': './shared/bridge/public-kit.js' };
  const code = JSON.stringify({ ...Object.fromEntries(kept), imports, exports }, undefined, 2);
  outputs.push({ file: 'package.json', code });

  for (const file of serverSources(root).filter((name) => KIT.test(name)))
    outputs.push({ file: `types/${file}`, code: readFileSync(join(root, file), 'utf8') });

  for (const folder of [...FOLDERS, 'types'])
    rmSync(join(out, folder), { recursive: true, force: true });
  for (const { file, code } of outputs) {
    const path = join(out, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
    if (file === COMMAND) chmodSync(path, 0o755);
  }
}
