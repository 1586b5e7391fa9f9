import { parseArgs } from 'node:util';
import { arenas } from './scale/arena.ts';
import { botArena } from './scale/bots.ts';
import { capacity } from './scale/capacity.ts';
import { manyClasses } from './scale/classes.ts';
import { twoProcesses } from './scale/cluster.ts';
import { roomGrowth, spectatorGrowth } from './scale/growth.ts';
import { crowdedLobby } from './scale/lobby.ts';
import { matchesInARow } from './scale/matches.ts';
import { partyCost } from './scale/party.ts';
import { oneClientsShare } from './scale/share.ts';

const BENCHMARKS = new Map([
  ['capacity', capacity],
  ['rooms', roomGrowth],
  ['spectators', spectatorGrowth],
  ['matches', matchesInARow],
  ['lobby', crowdedLobby],
  ['share', oneClientsShare],
  ['arena', arenas],
  ['party', partyCost],
  ['cluster', twoProcesses],
  ['bots', botArena],
  ['classes', manyClasses],
]);

const all = [...BENCHMARKS.keys()];
const { positionals } = parseArgs({ allowPositionals: true });
const chosen = (positionals.length > 0 ? positionals : all).map((name) => {
  const run = BENCHMARKS.get(name);
  if (!run) throw new Error(`There is no benchmark "${name}". Choose among: ${all.join(', ')}.`);
  return { name, run };
});
for (const { name, run } of chosen) console.log(`## ${name}\n\n${await run()}\n`);
