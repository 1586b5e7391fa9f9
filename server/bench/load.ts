import type { ProbedServer } from './probed-server.ts';
import type { Wire } from './wire.ts';

/** Running totals, of which a measurement takes the differences. */
export interface Totals {
  /** These two are of those in play now. */
  rooms: number;
  players: number;
  ticks: number;
  /** Those that began under 10 ms late. */
  onTime: number;
  turns: number;
  /** Summed over the ticks seen, as are the cells of those snakes. */
  seen: { ticks: number; snakes: number; cells: number };
}

/** Rooms in live play on one server. */
export interface Load {
  /** Those whose bytes are counted. */
  readonly wires: readonly Wire[];
  /** Opens more, and resolves once every room is playing. */
  growTo(rooms: number): Promise<void>;
  totals(): Promise<Totals>;
  stop(): void;
}

export interface Contender<Rooms extends Load = Load> {
  start(): Promise<ProbedServer>;
  load(server: ProbedServer): Rooms;
}
