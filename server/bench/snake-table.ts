import { Client, type Room } from '@colyseus/sdk';
import * as z from 'zod';
import { TestPlayer } from '#server/testing/test-player';
import { at } from '#shared/kit/at';
import { Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { RoomView } from '#shared/protocol/room-state';
import { reservedRoomShape } from '#shared/protocol/rooms';
import type { SnakeView } from '../../games/snake/rules/view.ts';
import { Circuit } from './circuit.ts';
import type { Totals } from './load.ts';
import { Wire } from './wire.ts';
import { WORKLOAD } from './workload.ts';

const ROOM = {
  game: 'snake',
  maxPlayers: WORKLOAD.seats,
  timeLimit: LIMITS.timeLimitMaxSeconds,
  settings: { speed: 'arcade', variant: 'wrap', startLength: WORKLOAD.length },
};
/** A turn waits up to this long, or a room's four would arrive together, which is cheaper to serve. */
const SCATTER_MS = 2 * WORKLOAD.tickMs;

/** Read in place, since a copy at each tick would cost more than the server's tick. */
const LIVE_STATE = z.custom<RoomView<SnakeView>>();

/** One room of scripted players. The first decodes the state with the stock SDK, and steers for all. */
export class SnakeTable {
  private circuits: Circuit[] = [];
  private readonly seqs: number[] = [];
  private lastTick = -1;

  private constructor(
    readonly code: string,
    private readonly pilot: Room,
    readonly wires: Wire[],
    private readonly totals: Pick<Totals, 'turns' | 'seen'>,
  ) {
    pilot.onMessage('*', () => undefined);
    pilot.onMessage('result', this.ready.bind(this));
    pilot.onStateChange(this.follow.bind(this));
  }

  static async seat(
    url: string,
    name: string,
    totals: Pick<Totals, 'turns' | 'seen'>,
  ): Promise<SnakeTable> {
    const host = await TestPlayer.signIn(url, `${name} 0`);
    const { status, body } = await host.post('/api/rooms', ROOM);
    if (status === 503) throw new Refused('server_full');
    const { code, reservation } = reservedRoomShape.parse(body);
    const pilot = await new Client(url).consumeSeatReservation(reservation);
    pilot.reconnection.enabled = false;
    const wires: Wire[] = [];
    for (let seat = 1; seat < WORKLOAD.seats; seat++) {
      const player = await TestPlayer.signIn(url, `${name} ${seat}`);
      wires.push(await Wire.enter(player, `/api/rooms/${code}/join`));
    }
    return new SnakeTable(code, pilot, wires, totals);
  }

  get playing(): boolean {
    return this.state.phase === 'playing';
  }

  ready(): void {
    for (let seat = 0; seat < WORKLOAD.seats; seat++) this.send(seat, 'ready', true);
  }

  stop(): void {
    this.pilot.removeAllListeners();
    this.pilot.connection.close();
    for (const { socket } of this.wires) socket.terminate();
  }

  private get state(): RoomView<SnakeView> {
    return LIVE_STATE.parse(this.pilot.state);
  }

  private follow(): void {
    const { phase, tick, game } = this.state;
    if (phase === 'countdown') [this.circuits, this.lastTick] = [[], -1];
    if (phase !== 'playing' || !game || tick === this.lastTick) return;
    this.lastTick = tick;
    const { seen } = this.totals;
    seen.ticks++;
    game.snakes.forEach(({ cells }, seat) => {
      if (cells.length === 0) return;
      seen.snakes++;
      seen.cells += cells.length;
      const due = (this.circuits[seat] ??= new Circuit(cells)).next(cells, tick);
      if (!due) return;
      setTimeout(
        () => {
          const seq = (this.seqs[seat] = (this.seqs[seat] ?? 0) + 1);
          this.send(seat, 'action', { input: { turn: due.turn }, seq, tick: due.tick });
          this.totals.turns++;
        },
        Math.random() * Math.min(SCATTER_MS, (due.tick - tick - 2) * WORKLOAD.tickMs),
      );
    });
  }

  private send(seat: number, type: string, payload: unknown): void {
    (seat === 0 ? this.pilot : at(this.wires, seat - 1)).send(type, payload);
  }
}
