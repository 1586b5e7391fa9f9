import { expect } from '@jest/globals';
import * as z from 'zod';
import { TestPlayer } from '#server/testing/test-player';
import { findManifests } from '../games/find-games.ts';
import { ROOT } from '../setup/files.js';

const resultShape = z.looseObject({ id: z.string(), players: z.array(z.unknown()) });

/** A built server gives out the client, lists every game, and plays and keeps a match. */
export async function expectPlayable(url: string): Promise<void> {
  const page = await (await fetch(url)).text();
  const source = z.string().parse(/<script[^>]+src="([^"]+)"/.exec(page)?.[1]);
  const script = await fetch(new URL(source, url));
  expect(script.headers.get('content-type')).toContain('javascript');
  expect((await script.text()).length).toBeGreaterThan(0);

  const player = await TestPlayer.signIn(url, 'Newcomer');
  const { body } = await player.call('GET', '/api/games');
  expect(body).toMatchObject({ games: findManifests(ROOT).map(({ id }) => ({ id })) });

  // A snake that nobody steers soon meets the wall.
  const { socket } = await player.host({ game: 'snake', maxPlayers: 2, bots: 1 });
  socket.send('ready', true);
  const result = resultShape.parse(await socket.next('result'));
  expect(result.players).toHaveLength(2);
  expect((await player.call('GET', `/api/matches/${result.id}`)).body).toEqual(result);
  await socket.leave();
}
