import type { ProbedServer } from './probed-server.ts';
import type { Wire } from './wire.ts';

/** Running totals, of which a measurement takes the differences. */
export interface Totals {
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
  wires: readonly Wire[];
  totals(): Promise<Totals>;
  stop(): void;
}

export interface Contender {
  start(): Promise<ProbedServer>;
  /** Resolves once every room is playing. */
  load(server: ProbedServer, rooms: number): Promise<Load>;
}
