import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, expect, test } from '@jest/globals';
import { TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';
import { filesUnder, ROOT } from '../setup/files.js';
import { scratchFolders } from '../testing/scratch-folder.ts';

const ID = 'moon-golf';
const GAME = `games/${ID}`;
const SLOW_MS = 240_000;
const scratch = scratchFolders();
const cwd = scratch();
const read = (file) => readFileSync(join(cwd, file), 'utf8');

function edit(file, from, to) {
  expect(read(file)).toContain(from);
  writeFileSync(join(cwd, file), read(file).replace(from, to));
}

/** Node's arguments for one of package.json's scripts. */
function script(name) {
  const [runner, ...args] = JSON.parse(read('package.json')).scripts[name].split(' ');
  return runner === 'tsx' ? ['--import', 'tsx', ...args] : args;
}

function run(args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}
const npmRun = (name, ...args) => run([...script(name), ...args]);

async function withServer(args, use) {
  const settings = { PORT: '0', HOST: '127.0.0.1', DATA_DIR: scratch(), DB_URL: undefined };
  const server = spawn(process.execPath, args, {
    cwd,
    env: { ...process.env, ...settings },
    timeout: SLOW_MS,
  });
  const closed = once(server, 'close');
  let errors = '';
  server.stderr.on('data', (text) => (errors += text));
  const lines = createInterface(server.stdout)[Symbol.asyncIterator]();
  /** The address that the server prints at its next start. */
  async function started() {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const address = /Local: +(\S+)/.exec(line.value)?.[1];
      if (address) return address;
    }
    throw new Error(`The server stopped: ${errors}`);
  }
  try {
    await use(await started(), started);
  } finally {
    server.kill();
    await closed;
  }
}

beforeAll(() => {
  const listed = execFileSync('git', ['ls-files', '-coz', '--exclude-standard'], { cwd: ROOT });
  for (const file of String(listed).split('\0')) {
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(cwd, file));
  }
  symlinkSync(join(ROOT, 'node_modules'), join(cwd, 'node_modules'), 'junction');
  expect(npmRun('game:new', ID)).toEqual({ status: 0, output: expect.stringContaining(GAME) });
  expect(npmRun('language:new', 'fr')).toMatchObject({ status: 0 });
  edit('client/languages/fr.json', '"play": "Play"', '"play": "Jouer!"');
  expect(npmRun('build')).toMatchObject({ status: 0 });
}, SLOW_MS);

test('a new game is under 300 lines of code, its test included', () => {
  const lines = filesUnder(cwd, GAME)
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .flatMap((file) => read(file).split('\n'))
    .filter((line) => !/^\s*(\/\/|\/\*|\*|$)/.test(line));
  expect(lines.length).toBeGreaterThan(100);
  expect(lines.length).toBeLessThan(300);
});

test('a new game passes game:check', () => {
  expect(npmRun('game:check', ID)).toEqual({ status: 0, output: `No problems in ${ID}.\n` });
});

test(
  'a new game is built, and plays through quick match to a rating and a replay',
  async () => {
    const bundle = filesUnder(cwd, 'dist/client').filter((file) => file.endsWith('.js'));
    expect(bundle.some((file) => read(file).includes('Moon Golf'))).toBe(true);

    const command = 'dist/server/src/cli/arcadehub.js';
    await withServer([command], async (url) => {
      const players = [await TestPlayer.signIn(url, 'Ada'), await TestPlayer.signIn(url, 'Bo')];
      const [ada, bo] = await Promise.all(
        players.map(async (each) => each.takeSeat(await each.enter('/api/queue', { game: ID }))),
      );
      await ada.phase('playing');
      const seat = ada.state.seats.findIndex(({ username }) => username === 'Ada');
      ada.send('action', { input: { turn: 'right' } });
      const painted = () => ada.state.game.tiles.filter((owner) => owner === seat).length;
      await until(() => painted() >= 3, 'three painted tiles');
      bo.send('resign');

      const result = await ada.next('result');
      expect(result).toMatchObject({ game: ID, rated: true });
      const winner = result.players.find(({ place }) => place === 1);
      expect(winner.eloAfter).toBeGreaterThan(winner.eloBefore);
      const board = await players[0].call('GET', `/api/leaderboard?game=${ID}`);
      expect(board.body.players[0]).toMatchObject({ username: 'Ada', elo: winner.eloAfter });

      const replay = await players[0].call('GET', `/api/matches/${result.id}/replay`);
      expect(replay.body.commands).toContainEqual(
        expect.objectContaining({ seat, input: { turn: 'right' } }),
      );
      writeFileSync(join(cwd, 'replay.json'), JSON.stringify(replay.body));
      await Promise.all([ada.leave(), bo.leave()]);
    });
    expect(run([command, 'verify', 'replay.json'])).toMatchObject({ status: 0 });
  },
  SLOW_MS,
);

test('a language in one new file is built too, and is fetched only on demand', () => {
  for (const folder of ['dist/client', 'dist/admin']) {
    const [chunk, ...others] = filesUnder(cwd, folder).filter(
      (file) => file.endsWith('.js') && read(file).includes('Jouer!'),
    );
    expect(others).toEqual([]);
    expect(read(`${folder}/index.html`)).not.toContain(basename(chunk));
  }
});

test(
  'dev serves the sources, passes sockets on, and restarts the server on a change',
  () =>
    withServer(script('dev'), async (url, restarted) => {
      const text = async (path) => (await fetch(url + path)).text();
      expect(await text('/')).toContain('/@vite/client');
      const player = await TestPlayer.signIn(url, 'Ada');
      const { socket } = await player.host({ game: ID });
      expect(socket.state.phase).toBe('waiting');
      await socket.leave();

      edit(`${GAME}/funday-plugin.json`, 'Moon Golf', 'Mars Golf');
      await restarted();
      expect(await text('/api/games')).toContain('Mars Golf');
    }),
  SLOW_MS,
);

test('game:check names the file and the fix for each fault', () => {
  rmSync(join(cwd, GAME, 'docs/perspectives.md'));
  writeFileSync(join(cwd, GAME, 'docs/MyNotes.md'), 'Notes');
  edit(`${GAME}/funday-plugin.json`, 'bridge/index.ts', 'bridge/main.ts');
  const overlay = `${GAME}/client/src/components/overlay.svelte`;
  edit(overlay, '</script>', "import { Client } from '@colyseus/sdk';\nfetch('/');\n</script>");
  appendFileSync(join(cwd, GAME, 'rules/field.ts'), 'export const began = Date.now();\n');
  edit(`${GAME}/rules/index.ts`, 'SPLASH = 3', 'SPLASH = 4');

  const { status, output } = npmRun('game:check', ID);
  expect(status).toBe(1);
  for (const complaint of [
    'docs/perspectives.md: missing or empty. Add ',
    'docs/MyNotes.md: rename it in lower-kebab-case',
    'funday-plugin.json: entryPoint points to client/src/bridge/main.ts.* Correct the path',
    'client/src/components/overlay.svelte: remove the import of .*@colyseus/sdk.* the bridge',
    'client/src/components/overlay.svelte:\\d+: .*fetch.* use the bridge',
    'rules/field.ts:\\d+: .*Date.* Count ticks',
    `rules: the "records" check fails.*game:record -- ${ID} --replace`,
  ]) {
    expect(output).toMatch(new RegExp(`^${GAME}/${complaint}`, 'm'));
  }
});
