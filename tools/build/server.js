import { chmodSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { filesUnder, isForTests } from '../setup/files.js';

const FOLDERS = ['shared', 'server/src', 'migrations', 'games'];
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
      /(?<!\.d)\.ts$|\.json$/.test(file) &&
      !isForTests(file) &&
      !/^games\/[^/]+\/(client|docs)\//.test(file),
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
      if (!file.endsWith('.ts')) return { file, code: source };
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
  const code = JSON.stringify({ ...Object.fromEntries(kept), imports }, undefined, 2);
  outputs.push({ file: 'package.json', code });

  for (const folder of FOLDERS) rmSync(join(out, folder), { recursive: true, force: true });
  for (const { file, code } of outputs) {
    const path = join(out, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
    if (file === COMMAND) chmodSync(path, 0o755);
  }
}
