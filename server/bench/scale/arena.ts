import { setTimeout } from 'node:timers/promises';
import { arenaTimeLimit } from '#shared/protocol/tournament-timing';
import { createdTournamentShape, tournamentShape } from '#shared/protocol/tournaments';
import { MINUTE, SECOND } from '#server/platform/time/clock';
import { discoverGames, findGame, type InstalledGame } from '#server/records/games/catalog';
import { TestPlayer } from '#server/testing/test-player';
import { arcadehub } from '../arcade-load.ts';
import { markdownTable } from '../markdown-table.ts';
import { median } from '../median.ts';
import { ScriptedEntrant } from './scripted-entrant.ts';

const MINUTES = 5;
/** So many come a quarter of the way in, and as many others vanish at half time. */
const LATE = 3;
const TARGETS = { busyShare: 0.8, waitSeconds: 5, podiumSeconds: 15 };

async function runArena(
  url: string,
  { manifest: { id: game }, handler }: InstalledGame,
  count: number,
): Promise<string[]> {
  const host = await TestPlayer.signIn(url, `Runs ${game} ${count}`);
  const timeLimit = arenaTimeLimit(handler.rules, MINUTES);
  const made = await host.post('/api/tournaments', {
    name: game,
    game,
    format: 'arena',
    minutes: MINUTES,
    timeLimit,
  });
  const path = `/api/tournaments/${createdTournamentShape.parse(made.body).code}`;
  const entrants: ScriptedEntrant[] = [];
  for (let number = 0; number < count; number++) {
    entrants.push(
      new ScriptedEntrant(await TestPlayer.signIn(url, `${game} ${count} n${number}`), handler),
    );
    if (number >= LATE) await entrants.at(-1)?.enter(path);
  }

  const start = performance.now();
  const bell = start + MINUTES * MINUTE;
  await host.post(`${path}/start`);
  await setTimeout((MINUTES * MINUTE) / 4);
  for (const late of entrants.slice(0, LATE)) await late.enter(path);
  await setTimeout((MINUTES * MINUTE) / 4);
  for (const leaver of entrants.slice(-LATE)) leaver.vanish();
  await setTimeout(bell - performance.now());
  let view;
  while ((view = tournamentShape.parse((await host.call('GET', path)).body)).status !== 'finished')
    await setTimeout(250);
  const podiumSeconds = (performance.now() - bell) / SECOND;

  let [present, busy] = [0, 0];
  const waits: number[] = [];
  for (const entrant of entrants) {
    const { enteredAt, leftAt = bell, matches } = entrant;
    present += leftAt - Math.max(start, enteredAt);
    for (const [index, { from, to = leftAt }] of matches.entries()) {
      busy += Math.max(0, Math.min(to, leftAt) - from);
      const next = matches[index + 1];
      if (next) waits.push((next.from - to) / SECOND);
    }
    entrant.vanish();
  }
  const isBusyEnough = game === 'snake' || busy / present >= TARGETS.busyShare;
  if (
    !isBusyEnough ||
    !(median(waits) <= TARGETS.waitSeconds) ||
    podiumSeconds > TARGETS.podiumSeconds
  )
    process.exitCode = 1;
  return [
    game,
    ...[count, timeLimit, view.matchCount].map(String),
    (busy / present).toFixed(2),
    median(waits).toFixed(1),
    podiumSeconds.toFixed(1),
  ];
}

/** A class's arena in every game at once, and then the largest there can be. */
export async function arenas(): Promise<string> {
  const [games, server] = [await discoverGames(), await arcadehub.start()];
  try {
    const rows = await Promise.all(games.map((game) => runArena(server.url, game, 28)));
    rows.push(await runArena(server.url, findGame(games, 'snake'), 256));
    return markdownTable(
      [
        'Game',
        'Players',
        'Time limit, s',
        'Matches',
        'Share of time in play',
        'Median wait, s',
        'Podium after the bell, s',
      ],
      rows,
    );
  } finally {
    await server.stop();
  }
}
