import { TestPlayer } from '#server/testing/test-player';
import { at } from '#shared/kit/at';
import { arcadehub } from '../arcade-load.ts';
import { inLanes } from '../in-lanes.ts';
import { markdownTable } from '../markdown-table.ts';
import { tryOut, wait } from '../measure.ts';

const MATCHES = 2000;
const MATCHES_A_ROUND = 400;
const AT_ONCE = 100;
const COUNTDOWN_AND_PLAY_SECONDS = 3.5;
/** Until the rooms have closed, and Colyseus has forgotten them. */
const SETTLE_SECONDS = 3;

/** From a new room to a stored result and an empty room. */
async function play(host: TestPlayer, guest: TestPlayer): Promise<void> {
  const { code, socket } = await host.host({ game: 'snake', maxPlayers: 2 });
  const sockets = [socket, await guest.join(code)];
  for (const one of sockets) one.send('ready', true);
  // Most of the wait is slept, since a hundred lanes that poll would starve the server.
  await wait(COUNTDOWN_AND_PLAY_SECONDS);
  await socket.phase('playing');
  for (const one of sockets) one.send('action', { input: { turn: 'down' }, seq: 1 });
  socket.send('resign');
  await socket.next('result');
  await Promise.all(sockets.map((one) => one.leave()));
}

/** Whether memory stays flat. */
export function matchesInARow(): Promise<string> {
  return tryOut(arcadehub, async ({ server }) => {
    const players: TestPlayer[] = [];
    while (players.length < 2 * AT_ONCE)
      players.push(await TestPlayer.signIn(server.url, `Player ${players.length}`));
    const rows: string[][] = [];
    for (let played = MATCHES_A_ROUND; played <= MATCHES; played += MATCHES_A_ROUND) {
      await inLanes(MATCHES_A_ROUND, AT_ONCE, (_, lane) =>
        play(at(players, 2 * lane), at(players, 2 * lane + 1)),
      );
      await wait(SETTLE_SECONDS);
      const { megabytes, heapMegabytes } = await server.usage('collect');
      rows.push([String(played), megabytes.toFixed(0), heapMegabytes.toFixed(1)]);
    }
    return markdownTable(['Matches', 'Resident MB', 'Live MB'], rows);
  });
}
