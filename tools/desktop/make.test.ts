import { execFile, fork, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { ROOT } from '../setup/files.js';
import { isInstalled, packagesIn } from '../setup/install.js';
import { expectPlayable } from '../testing/expect-playable.ts';
import { scratchFolders, writeFiles } from '../testing/scratch-folder.ts';
import { forgeNodeProblem } from './forge-node.js';
import { DESKTOP, FORGE } from './places.js';

const MAKE_TIMEOUT_MS = 8 * 60_000;
const NODE = process.env.FORGE_NODE || process.execPath;
const SQLITE = 'node_modules/better-sqlite3/build/Release/better_sqlite3.node';
/** What Electron's binary has before its fuses: a marker, their version and their number. */
const FUSE_WIRE = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09';
const ELECTRON_DEFAULTS = '101100011';

const scratch = scratchFolders();
const read = (...path) => readFileSync(join(...path), 'utf8');
const desktop = JSON.parse(read(DESKTOP, 'package.json'));
const run = async (command, args, options = {}) =>
  (await promisify(execFile)(command, args, options)).stdout;
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => statSync(join(folder, file)).isFile())
    .sort();

const nodeVersion = spawnSync(NODE, ['-p', 'process.versions.node']).stdout?.toString() ?? '0';
const canMake =
  process.platform === 'linux' &&
  !forgeNodeProblem(nodeVersion) &&
  isInstalled(DESKTOP) &&
  existsSync(join(DESKTOP, 'node_modules/electron-installer-debian')) &&
  ['dpkg', 'fakeroot', 'zip'].every((program) => !spawnSync(program, ['--version']).error);

/** Stands in for Electron's download, with just the files that the makers touch. */
async function placeholderRuntime(folder) {
  const version = desktop.devDependencies.electron;
  writeFiles(folder, {
    electron: FUSE_WIRE + ELECTRON_DEFAULTS,
    'chrome-sandbox': '',
    'resources/default_app.asar': '',
    LICENSE: '',
    version,
  });
  await run('chmod', ['+x', 'electron'], { cwd: folder });
  await run('zip', ['-r', `electron-v${version}-linux-${process.arch}.zip`, '.'], { cwd: folder });
}

/** The real staging and configuration, but for the runtime, the compression and SQLite's build. */
async function make(work) {
  const [stage, runtime, config] = ['stage', 'runtime', 'forge.config.ts'].map((name) =>
    join(work, name),
  );
  await placeholderRuntime(runtime);
  writeFiles(work, {
    'forge.config.ts': `
      import { forgeConfig } from ${JSON.stringify(join(DESKTOP, 'packaging/forge-config.ts'))};
      const config = forgeConfig(${JSON.stringify(join(work, 'out'))}, 'none');
      config.packagerConfig.electronZipDir = ${JSON.stringify(runtime)};
      export default { ...config, rebuildConfig: { onlyModules: [] } };`,
  });
  const script = `import { stageApp } from './tools/desktop/stage-app.js';
    await stageApp(...process.argv.slice(1));`;
  await run(process.execPath, ['--input-type=module', '-e', script, stage, config], { cwd: ROOT });
  cpSync(join(ROOT, SQLITE), join(stage, SQLITE));
  // The packager empties its temporary folder, whoever else is using it.
  const env = { ...process.env, TMPDIR: scratch(), ZIPOPT: '-0' };
  await run(NODE, [FORGE, 'make', stage], { cwd: DESKTOP, env });
}

test('a Node too old for the desktop build is told so in one line', () => {
  expect(forgeNodeProblem('22.12.0')).toMatch(/^.* needs Node 22\.13 or later.* is 22\.12\.0.*$/);
  expect(forgeNodeProblem('22.13.0')).toBeUndefined();
});

(canMake ? describe : describe.skip)('packaged by Electron Forge', () => {
  let work, deb, installed, app;

  beforeAll(async () => {
    work = scratch();
    await make(work);
    const made = join(work, 'out/make/deb', process.arch);
    deb = join(made, readdirSync(made)[0]);
    await run('dpkg', ['-x', deb, join(work, 'system')]);
    installed = join(work, 'system/usr/lib/arcadehub');
    app = join(work, 'app');
    const asar = join(DESKTOP, 'node_modules/@electron/asar/bin/asar.mjs');
    await run(NODE, [asar, 'extract', join(installed, 'resources/app.asar'), app]);
  }, MAKE_TIMEOUT_MS);

  test('the .deb has a launcher that takes links, an icon and a working sandbox', async () => {
    expect(await run('dpkg', ['-f', deb, 'Package', 'Version'])).toBe(
      `Package: arcadehub\nVersion: ${desktop.version}\n`,
    );
    const launcher = read(work, 'system/usr/share/applications/arcadehub.desktop');
    expect(launcher).toContain('Exec=arcadehub %U');
    expect(launcher).toContain('MimeType=x-scheme-handler/arcadehub;');
    const listing = await run('dpkg', ['-c', deb]);
    expect(listing).toMatch(/^-rwsr-xr-x root\/root .*\/chrome-sandbox$/m);
    expect(listing).toMatch(/^-rwxr-xr-x root\/root .*\/lib\/arcadehub\/arcadehub$/m);
    expect(listing).toContain('/usr/bin/arcadehub -> ../lib/arcadehub/arcadehub');
    expect(listing).toContain('/usr/share/pixmaps/arcadehub.png');
  });

  test('the .zip holds the same app', () => {
    const name = `ArcadeHub-linux-${process.arch}`;
    const zip = readFileSync(
      join(work, 'out/make/zip/linux', process.arch, `${name}-${desktop.version}.zip`),
    );
    expect(filesIn(installed).filter((file) => !zip.includes(`${name}/${file}`))).toEqual([]);
  });

  test('the fuses are flipped', async () => {
    const fuses = join(DESKTOP, 'node_modules/@electron/fuses/dist/bin.js');
    const report = await run(NODE, [fuses, 'read', '--app', join(installed, 'arcadehub')], {
      env: { NO_COLOR: '1' },
    });
    for (const line of [
      'RunAsNode is Disabled',
      'EnableNodeOptionsEnvironmentVariable is Disabled',
      'EnableNodeCliInspectArguments is Disabled',
      'GrantFileProtocolExtraPrivileges is Disabled',
      'EnableEmbeddedAsarIntegrityValidation is Enabled',
      'OnlyLoadAppFromAsar is Enabled',
    ]) {
      expect(report).toContain(line);
    }
  });

  test('it holds the app, and no sources, tests, data or secrets', () => {
    expect(readdirSync(app).sort().join(' ')).toBe(
      'LICENSE admin client games hosted-server.js main.js main.licenses.txt migrations node_modules package.json preload.cjs server shared',
    );
    const unwanted =
      /\.([cm]?ts|svelte|map|c|cpp|sqlite|db|pem|key|log)$|\.(test|spec)\.|(^|\/)(\.|admin-token$|(testing|e2e|chaos|rules\/records)\/)/;
    expect(filesIn(app).filter((file) => unwanted.test(file))).toEqual([]);
    const manifest = JSON.parse(read(app, 'package.json'));
    expect(manifest).toMatchObject({ main: 'main.js', version: desktop.version });
    expect(Object.keys(manifest)).not.toContain('config');
    expect(Object.keys(manifest)).not.toContain('imports');

    const natives = filesIn(app).filter((file) => file.endsWith('.node'));
    expect(filesIn(join(installed, 'resources/app.asar.unpacked'))).toEqual(natives);
    expect(natives.filter((file) => !file.includes(`/linux-${process.arch}/`))).toEqual([SQLITE]);
  });

  test("its packages are the server's, at the lockfile's versions", () => {
    const locked = packagesIn(join(ROOT, 'package-lock.json'));
    const folders = filesIn(app).flatMap(
      (file) => /^(.*node_modules\/(@[^/]+\/)?[^/]+)\/package\.json$/.exec(file)?.[1] ?? [],
    );
    const { dependencies } = JSON.parse(read(ROOT, 'package.json'));
    expect(folders).toEqual(
      expect.arrayContaining(Object.keys(dependencies).map((name) => `node_modules/${name}`)),
    );
    const strays = folders.filter((folder) => {
      const { version, dev, devOptional } = locked[folder];
      return (
        dev || devOptional || version !== JSON.parse(read(app, folder, 'package.json')).version
      );
    });
    expect(strays).toEqual([]);
  });

  test('the main process and the preload need nothing but Electron', () => {
    const imports = (file) =>
      [...read(app, file).matchAll(/^import .*"(.+)";$|\brequire\("(.+?)"\)/gm)]
        .map(([, imported, required]) => imported ?? required)
        .filter((name) => !isBuiltin(name));
    expect(new Set(imports('main.js'))).toEqual(new Set(['electron']));
    expect(read(app, 'preload.cjs').match(/require\(.*?\)|^import /gm)).toEqual([
      'require("electron")',
    ]);
  });

  test('its server starts under plain Node, serves a match, and stops when told', async () => {
    const args = ['--data', join(work, 'data'), '--host', '127.0.0.1', '--port', '0'];
    const server = fork(join(app, 'hosted-server.js'), args, { cwd: work, env: {}, execArgv: [] });
    const exited = once(server, 'exit');
    try {
      const [report] = await Promise.race([once(server, 'message'), exited]);
      expect(report).toMatchObject({ type: 'started' });
      await expectPlayable(report.url);
      const headers = { 'X-ADMIN-TOKEN': report.adminToken };
      for (const path of ['/admin', '/admin/monitor/']) {
        const page = await fetch(new URL(path, report.adminUrl), { headers });
        expect([path, await page.text()]).toEqual([path, expect.stringContaining('<script')]);
      }
      server.send('stop');
      expect(await exited).toEqual([0, null]);
    } finally {
      server.kill('SIGKILL');
    }
  });
});
