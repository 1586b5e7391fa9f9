import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, expect, test } from '@jest/globals';
import { localRoom } from '#server/platform/sockets/call-room';
import { TICK_MS } from '#server/testing/scenes';
import { TestBot } from '#server/testing/test-bot';
import { until } from '#server/testing/until';
import { useTestServer } from '#server/testing/use-test-server';
import { scratchFolders } from '../../tools/testing/scratch-folder.ts';

const BOT = fileURLToPath(new URL('bot.py', import.meta.url));
const scratch = scratchFolders();
const server = useTestServer();
let [child, printed] = [undefined, ''];
afterEach(() => child.kill());

function run(program, ...words) {
  printed = '';
  child = spawn('python3', [program, server().url, ...words]);
  for (const output of [child.stdout, child.stderr]) output.on('data', (text) => (printed += text));
}

/** Plays it in seat 1. The clock stands still while a move of its is due, however slow the machine. */
async function play(request, isDue, stepMs = TICK_MS, program = BOT) {
  const host = await server().signIn();
  const bot = await TestBot.of(host, `Py ${request.game}`);
  const { code, socket } = await host.host({ maxPlayers: 2, ...request });
  run(program, bot.token, code);
  await until(() => socket.state.seats[1]?.ready, 'the bot');
  socket.send('ready', true);
  await socket.phase('countdown');
  const { live } = localRoom(socket.room.roomId);
  while (live.phase !== 'finished') {
    if (live.phase === 'playing' && isDue(live.match, socket))
      await until(
        () => live.inputs.waiting.some(({ action }) => action.seat === 1),
        `a move. ${printed}`,
      );
    server().clock.advance(stepMs);
    await server().journaled();
  }
  const result = await socket.next('result');
  await until(() => printed.includes(`${server().url}/replay/${result.id}`), 'the link');
  const { commands } = (await server().get(`/api/matches/${result.id}/replay`)).body;
  const [{ refusals }] = (await host.call('GET', '/api/me/bots')).body.bots;
  return {
    result,
    refusals,
    moves: commands.filter(({ type, seat }) => type === 'input' && seat === 1).length,
  };
}

function withTheGuidesLines() {
  const [, lines] = /```python\n([^`]+)```/.exec(readFileSync('docs/BOTS.md', 'utf8'));
  const [before, after] = readFileSync(BOT, 'utf8').split(/(?<=x, y = steps\[turn\]\n)/);
  return join(scratch({ 'bot.py': before + lines + after }), 'bot.py');
}

test.each([
  ['as it comes', () => BOT],
  ["with the guide's lines", withTheGuidesLines],
])('its Snake beats an idle player, %s', async (_, program) => {
  const { result, refusals } = await play(
    { game: 'snake' },
    (match) => match.view().beat === 0 && match.view().snakes[1].cells.length > 0,
    TICK_MS,
    program(),
  );
  expect(result.players.map(({ place }) => place)).toEqual([2, 1]);
  expect(refusals).toEqual([]);
  expect(printed).toMatch(/^1\. Py snake: \d+$/m);
});

test('its Mantimon finishes a match with no refusal', async () => {
  const { result, refusals, moves } = await play(
    { game: 'mantimon' },
    (match, socket) => {
      // The host passes, and picks the first.
      const input =
        match.rules.legal(match.state, 0).findLast(({ type }) => type === 'pass') ??
        match.rules.legal(match.state, 0)[0];
      if (input) localRoom(socket.room.roomId).live.queue({ seat: 0, input });
      return !input && match.waits().some(({ seat }) => seat === 1);
    },
    100,
  );
  expect(result.players[1].place).toBe(1);
  expect(moves).toBeGreaterThan(5);
  expect(refusals).toEqual([]);
});

test.each([
  ['pong', 2],
  ['blocks', 20],
])('it plays %s', async (game, every) => {
  const { refusals, moves } = await play({ game, timeLimit: 5 }, ({ tick }) => tick % every === 0);
  expect([refusals, moves]).toEqual([[], 100 / every]);
});

test('with no code it plays a built-in bot, and with a wrong token it says so', async () => {
  run(BOT, (await TestBot.of(await server().signIn(), 'Alone')).token);
  await until(() => printed.includes('Playing in'), 'its room');
  await until(() => {
    server().clock.advance(TICK_MS);
    return printed.includes('Replay: ');
  }, 'a result');
  expect(printed).toMatch(/^\d\. Bot 1: /m);
  child.kill();
  run(BOT, 'bot.wrong');
  expect(await once(child, 'close')).toEqual([1, null]);
  expect(printed).toMatch(/^The server does not let this token in: .*\n$/);
});
