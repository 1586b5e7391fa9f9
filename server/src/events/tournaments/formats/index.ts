import type { TournamentFormat } from '#shared/protocol/tournaments';
import { arena } from './arena.ts';
import { doubleElimination } from './double-elimination.ts';
import type { Format } from './format.ts';
import { roundRobin } from './round-robin.ts';
import { singleElimination } from './single-elimination.ts';
import { swiss } from './swiss.ts';

export const FORMATS: Record<TournamentFormat, Format> = {
  single_elimination: singleElimination,
  double_elimination: doubleElimination,
  round_robin: roundRobin,
  swiss,
  arena,
};
