import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { ROOT } from '../../tools/setup/files.js';
import { keepSqlitePrebuild } from '../../tools/setup/sqlite-prebuild.ts';
import { BuiltServer } from './built-server.ts';
import { test as base } from './fixtures.ts';
import { beep, model } from './sample-assets.ts';
import { button, expectPhase, giveName, link, openGame } from './steps.ts';
import { inspect } from './tour/inspect.ts';

/** What `npm test` says of itself and of the checkout, which a user's terminal would not have. */
const FROM_NPM_RUN =
  /^npm_(?!config_)|^npm_config_((global_|local_)?prefix|user_agent)$|^NODE_ENV$|^DB_/i;

const test = base.extend({
  /** ArcadeHub as `npm pack` makes it, installed in an empty folder. */

  machine: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const home = await mkdtemp(join(tmpdir(), 'arcadehub-author-'));
      const [arcade, data] = [join(home, 'arcade'), join(home, 'data')];
      const env = {
        ...Object.fromEntries(
          Object.entries(process.env).filter(([name]) => !FROM_NPM_RUN.test(name)),
        ),
        ...keepSqlitePrebuild(join(home, 'prebuilds')),
        ...{ npm_config_prefer_offline: 'true', npm_config_audit: 'false', DATA_DIR: data },
      };
      const run = async (cwd, ...[command, ...words]) =>
        (
          await promisify(execFile)(command, words, {
            cwd,
            env,
            shell: process.platform === 'win32' && command === 'npm',
          })
        ).stdout;
      for (const folder of [arcade, data]) await mkdir(folder);
      const tarball = (
        await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', home)
      ).trim();
      await writeFile(join(arcade, 'package.json'), '{"allowScripts": {"better-sqlite3": true}}');
      await run(arcade, 'npm', 'install', join(home, tarball));
      const build = join(arcade, 'node_modules/arcadehub/dist');
      const cli = [process.execPath, join(build, 'server/src/cli/arcadehub.js')];
      await use({
        home,
        data,
        build,
        run,
        env,
        cli,
        arcadehub: (cwd, ...words) => run(cwd, ...cli, ...words),
      });
      await rm(home, { recursive: true });
    },
    { timeout: 300_000 },
  ],

  async server({ machine }, use) {
    const server = new BuiltServer(machine.data, {}, machine.build);
    await server.start();
    await use(server);
    await server.stop();
  },
});

const ASSETS = `
connect({ stage, sound }) {
  stage.fit({ width: 16, height: 9 });
  stage.drawAsset(picture, { x: -7, y: 0, size: 2 });
  stage.drawAsset(ship, { x: 7, y: 0, size: 2 });
  CreateBox('own', {}, stage.scene).position.y = 4;
  sound({ file: pop, volume: 1 });
  stage.onFrame(() => (document.body.dataset.meshes = stage.scene.meshes.filter((mesh) => mesh.isReady(true) && /own|Ship|png/.test(mesh.name)).length));
},`;

test('a game is made with the installed command alone, added to a running server, and played', async ({
  machine,
  visit,
}) => {
  test.slow();
  const { home, run, arcadehub } = machine;
  const game = join(home, 'drop-four');
  await arcadehub(home, 'game', 'new', 'drop-four', '--turns');
  await run(game, 'npm', 'install');
  const ada = await visit('/play');
  await giveName(ada, 'Ada');

  const picture = await ada.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } });
  for (const [name, bytes] of Object.entries({
    'picture.png': picture,
    'ship.glb': model(picture),
    'pop.wav': beep(),
  }))
    await writeFile(join(game, 'client/src/lib', name), bytes);
  const bridge = join(game, 'client/src/bridge/index.ts');
  const imports = `import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import picture from '../lib/picture.png?url'; import ship from '../lib/ship.glb?url'; import pop from '../lib/pop.wav?url';\n`;
  await writeFile(
    bridge,
    imports + (await readFile(bridge, 'utf8')).replace(/connect: .*/, ASSETS),
  );
  await arcadehub(game, 'game', 'pack');
  await arcadehub(home, 'game', 'add', join(game, 'drop-four-1.0.0.tgz'), '--yes');

  const bo = await visit('/play');
  await giveName(bo, 'Bo');
  const heard = bo.waitForResponse(/\.wav$/);
  for (const page of [ada, bo])
    await link(await openGame(page, 'Drop Four'), 'Quick match').click();
  for (const page of [ada, bo]) await expectPhase(page, 'playing');
  await expect(bo.locator('body')).toHaveAttribute('data-meshes', '3');
  expect((await heard).ok()).toBe(true);
  await expect(ada.getByText(/Your turn|is to move/)).toBeVisible();
  const order = (await ada.getByText('Your turn').isVisible()) ? [ada, bo] : [bo, ada];
  for (let move = 0; move < 7; move++) {
    await order[move % 2].getByText('Your turn').waitFor();
    await order[move % 2].getByRole('button', { name: `Column ${1 + (move % 2)}` }).click();
  }
  await expect(order[0].getByRole('dialog', { name: 'You win!' })).toContainText('1016');
  for (const page of order) {
    await link(page, 'Watch the replay').click();
    await expect(page.locator('.disc:not([aria-label=empty])')).toHaveCount(7);
  }
  expect(await inspect(bo)).toEqual([]);

  const dev = spawn(machine.cli[0], [machine.cli[1], 'game', 'dev'], {
    cwd: game,
    env: { ...machine.env, PORT: '0' },
  });
  try {
    await ada.goto(/http\S+/.exec(String(await once(dev.stdout, 'data')))[0]);
    const seats = ['First seat', 'Second seat'].map((title) =>
      ada.getByTitle(title).contentFrame(),
    );
    for (const seat of seats) await button(seat, 'Ready').click();
    await seats[1].getByRole('button', { name: 'Column 7' }).waitFor();
    const strings = join(game, 'client/src/lib/locales/en.json');
    await writeFile(strings, (await readFile(strings, 'utf8')).replace('Drop Four', 'Drop Five'));
    await seats[1].getByText('Drop Five').waitFor();
  } finally {
    dev.kill();
    await once(dev, 'exit');
  }
});
