import { Client } from '@colyseus/sdk';
import * as z from 'zod';
import { MAX_PLAYERS } from '#shared/kit/modes';
import { SecureRandom } from '#shared/kit/random';
import type { RoomView } from '#shared/protocol/room-state';
import { reservedRoomShape } from '#shared/protocol/rooms';
import { discoverGames, findGame } from '#server/records/games/catalog';
import { TestPlayer } from '#server/testing/test-player';
import { arcadehub } from '../arcade-load.ts';
import { markdownTable } from '../markdown-table.ts';
import { measureSettled, tryOut, wait } from '../measure.ts';
import { Wire } from '../wire.ts';

const TIMES = { warmUpSeconds: 20, seconds: 40 };
const ROOMS = 20;
const LATE = 10;
const MAX_BYTES = 12_000;

/** One party of normal bots that play over sockets. The first decodes the state, and steers for all. */
async function measureParty(): Promise<{ cpu: number; bytes: number }> {
  const [server, { handler }] = [await arcadehub.start(), findGame(await discoverGames(), 'snake')];
  try {
    const host = await TestPlayer.signIn(server.url, 'Pilot');
    const settings = handler.rules.settings.parse({ mode: 'party' });
    const { code, reservation } = reservedRoomShape.parse(
      (await host.post('/api/rooms', { game: 'snake', settings })).body,
    );
    const pilot = await new Client(server.url).consumeSeatReservation(reservation);
    pilot.reconnection.enabled = false;
    pilot.onMessage('*', () => undefined);
    const wires: Wire[] = [];
    const bots = Array.from({ length: MAX_PLAYERS }, (_, seat) =>
      handler.createBot({ level: 'normal', seat, settings, random: new SecureRandom() }),
    );
    let seq = 0;
    pilot.onStateChange((state) => {
      const { phase, game, seats } = z.custom<{ toJSON(): RoomView }>().parse(state).toJSON();
      for (const [seat, bot] of bots.slice(0, phase === 'playing' ? seats.length : 0).entries()) {
        const input = game && bot.act({ public: game });
        if (input) (wires[seat - 1] ?? pilot).send('action', { input, seq: ++seq });
      }
    });
    while (wires.length < MAX_PLAYERS - 1) {
      if (wires.length === MAX_PLAYERS - LATE - 1) {
        pilot.send('start');
        await wait(5);
      }
      wires.push(
        await Wire.enter(
          await TestPlayer.signIn(server.url, `Guest ${wires.length}`),
          `/api/rooms/${code}/join`,
        ),
      );
    }
    const sample = async (): Promise<[number, number]> => [
      (await server.usage()).cpuSeconds,
      wires[0]?.bytesRead ?? 0,
    ];
    await wait(TIMES.warmUpSeconds);
    const before = await sample();
    await wait(TIMES.seconds);
    const after = await sample();
    return {
      cpu: (after[0] - before[0]) / TIMES.seconds,
      bytes: (after[1] - before[1]) / TIMES.seconds,
    };
  } finally {
    await server.stop();
  }
}

/** What a full party costs, beside twenty rooms of four. */
export async function partyCost(): Promise<string> {
  const party = await measureParty();
  const rooms = await tryOut(arcadehub, async (trial) => {
    await trial.load.growTo(ROOMS);
    return measureSettled(trial, TIMES);
  });
  if (party.cpu > rooms.cpu || party.bytes >= MAX_BYTES) process.exitCode = 1;
  return markdownTable(
    ['CPU, of twenty rooms', 'Bytes to a client, a second'],
    [[(party.cpu / rooms.cpu).toFixed(2), party.bytes.toFixed(0)]],
  );
}
