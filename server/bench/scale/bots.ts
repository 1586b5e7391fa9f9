import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { ownBotsShape } from '#shared/protocol/bots';
import { createdTournamentShape } from '#shared/protocol/tournaments';
import { MINUTE, SECOND } from '#server/platform/time/clock';
import { TestBot } from '#server/testing/test-bot';
import { TestPlayer } from '#server/testing/test-player';
import { until } from '#server/testing/until';
import { arcadehub } from '../arcade-load.ts';
import { markdownTable } from '../markdown-table.ts';

const BOTS = 28;
const MINUTES = 1;
const TARGET = 0.99;

/** A class's Snake arena, played by copies of the Python example. */
export async function botArena(): Promise<string> {
  const server = await arcadehub.start();
  const programs = [];
  try {
    const host = await TestPlayer.signIn(server.url, 'Coach');
    const request = {
      name: 'Bots',
      game: 'snake',
      format: 'arena',
      minutes: MINUTES,
      timeLimit: 30,
      botsOnly: true,
    };
    const { code } = createdTournamentShape.parse(
      (await host.post('/api/tournaments', request)).body,
    );
    const owners = [];
    let entered = 0;
    while (owners.length < BOTS) {
      const owner: TestPlayer = await TestPlayer.signIn(server.url, `Coder ${owners.length}`);
      const { token } = await TestBot.of(owner, `Snake ${owners.push(owner)}`);
      const program = spawn('python3', ['examples/python-bot/bot.py', server.url, token, code]);
      program.stdout.once('data', () => entered++);
      programs.push(program);
    }
    await until(() => entered === BOTS, 'every bot to enter');
    await host.post(`/api/tournaments/${code}/start`);
    const before = await server.usage();
    await setTimeout(MINUTES * MINUTE);
    const cpu =
      ((await server.usage()).cpuSeconds - before.cpuSeconds) / ((MINUTES * MINUTE) / SECOND);
    const { ticks, onTime } = await arcadehub.load(server).totals();
    let [count, late] = [0, 0];
    for (const owner of owners)
      for (const { moves } of ownBotsShape.parse((await owner.call('GET', '/api/me/bots')).body)
        .bots) {
        count += moves.count;
        late += moves.late;
      }
    const shares = [onTime / ticks, 1 - late / count];
    if (!shares.every((share) => share >= TARGET)) process.exitCode = 1;
    return markdownTable(
      ['Ticks on time', 'Moves at their tick', 'Moves counted', 'CPU, cores'],
      [[...shares.map((share) => share.toFixed(4)), String(count), cpu.toFixed(2)]],
    );
  } finally {
    for (const program of programs) program.kill();
    await server.stop();
  }
}
