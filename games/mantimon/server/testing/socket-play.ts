import * as z from 'zod';
import { pass } from '#server/testing/scenes';
import type { TestServer } from '#server/testing/test-server';
import type { TestSocket } from '#server/testing/test-socket';
import { paceOf } from '#shared/kit/pace';
import type { Random } from '#shared/kit/random';
import { SHIPPED_CARDS } from '../../rules/content/shipped.ts';
import { imagine } from '../../rules/imagine.ts';
import { rules } from '../../rules/index.ts';
import { randomAction } from '../../rules/legal-actions.ts';
import type { PrivateView, PublicView } from '../../rules/visibility.ts';

export const STEP_MS = paceOf(rules).stepMs;

/** Has one seat make a random legal move, from what its socket was sent, and lets a step pass. */
export async function playStep(
  server: TestServer,
  players: readonly TestSocket[],
  random: Random,
  spectators: readonly TestSocket[] = [],
): Promise<void> {
  for (const [seat, socket] of players.entries()) {
    const { game, secrets, settings, deadlines } = socket.state;
    if (!deadlines?.[seat]) continue;
    const views = {
      public: z.custom<PublicView>().parse(game),
      private: z.custom<PrivateView>().parse(secrets?.[seat]),
    };
    const state = imagine(views, seat, rules.settings.parse(JSON.parse(settings)), SHIPPED_CARDS);
    socket.send('action', { input: randomAction(state, seat, random) });
    break;
  }
  await pass(server, STEP_MS, ...players, ...spectators);
}
