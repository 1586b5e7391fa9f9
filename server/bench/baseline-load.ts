import { fileURLToPath } from 'node:url';
import { getMessageBytes, Protocol } from '@colyseus/core';
import * as z from 'zod';
import { call } from '#server/testing/test-player';
import { reservedShape } from '#shared/protocol/rooms';
import type { Contender, Load, Totals } from './load.ts';
import { ProbedServer } from './probed-server.ts';
import { Wire } from './wire.ts';
import { WORKLOAD } from './workload.ts';

const TURN_MS = 1000 / WORKLOAD.turnsPerSecond;
/** Each player's pace differs by up to this share, so that turns do not come in step. */
const PACE_SPREAD = 0.2;
const countShape = z.object({ ticks: z.number(), onTime: z.number() });

function baseline(
  name: string,
  join: (url: string) => Promise<Wire>,
  turn: (quarters: number) => Uint8Array,
): Contender {
  const file = fileURLToPath(new URL(`baselines/${name}.ts`, import.meta.url));
  return {
    start: () => ProbedServer.start(file, ['--import', import.meta.resolve('tsx')]),
    load({ url }): Load {
      const wires: Wire[] = [];
      const timers: NodeJS.Timeout[] = [];
      let turns = 0;
      return {
        wires,
        async growTo(rooms): Promise<void> {
          while (wires.length < rooms * WORKLOAD.seats) {
            const wire = await join(url);
            const steer = (): void => {
              wire.socket.send(turn(Math.random() < 0.5 ? 1 : 3));
              turns++;
            };
            wires.push(wire);
            timers.push(setInterval(steer, TURN_MS * (1 + PACE_SPREAD * (Math.random() - 0.5))));
          }
        },
        async totals(): Promise<Totals> {
          const { ticks, onTime } = countShape.parse((await call(url, 'GET', '/ticks')).body);
          const snakes = ticks * WORKLOAD.seats;
          const seen = { ticks, snakes, cells: snakes * WORKLOAD.length };
          const players = wires.length;
          return { rooms: players / WORKLOAD.seats, players, ticks, onTime, turns, seen };
        },
        stop(): void {
          for (const timer of timers) clearInterval(timer);
          for (const { socket } of wires) socket.terminate();
        },
      };
    },
  };
}

const onColyseus = (name: string): Contender =>
  baseline(
    name,
    async (url) => {
      const { body } = await call(url, 'POST', '/matchmake/joinOrCreate/snake', { body: {} });
      return Wire.open(url, reservedShape.parse({ reservation: body }).reservation);
    },
    (quarters) => getMessageBytes.raw(Protocol.ROOM_DATA, 't', quarters),
  );

export const tutorial = onColyseus('tutorial');
export const compact = onColyseus('compact');

export const floor = baseline(
  'floor',
  (url) => Wire.open(url),
  (quarters) => Buffer.of(quarters),
);
