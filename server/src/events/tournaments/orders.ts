import { Refused } from '#shared/protocol/errors';
import type { TournamentView } from '#shared/protocol/tournaments';
import { findGame } from '#server/records/games/catalog';
import type { Identity } from '#server/people/players/auth-service';
import type { Director, DirectorParts } from './director.ts';
import { CONTROLS } from './steering.ts';
import type { Tournament } from './tournament.ts';

/** What is asked of a tournament. Plain JSON, since its director may be in another process. */
export type Order =
  | { kind: 'view' }
  | { kind: 'enter'; player: Identity; loadout?: unknown }
  | { kind: 'leave'; playerId: string }
  | { kind: 'steer'; control: string; body: unknown; by: { hostId: string } | 'admin' };

async function apply(tournament: Tournament, order: Order, parts: DirectorParts): Promise<void> {
  const { facts, entrants } = tournament;
  switch (order.kind) {
    case 'view':
      return;
    case 'enter': {
      const { gameContent, games } = parts;
      const game = findGame(games, facts.game);
      await gameContent.refresh(game);
      gameContent.check(game, order.loadout, facts.plan.settings);
      tournament.enter(order.player, game.handler.chooseLoadout ? order.loadout : undefined);
      return;
    }
    case 'leave':
      return tournament.remove(entrants.find(({ playerId }) => playerId === order.playerId));
    case 'steer': {
      if (order.by !== 'admin' && order.by.hostId !== facts.host?.id) throw new Refused('not_host');
      const control = CONTROLS.find(({ name }) => name === order.control);
      if (!control) throw new Error(`A tournament has no control "${order.control}".`);
      return control.use(tournament, control.body.parse(order.body), parts);
    }
  }
}

export function carryOut(
  order: Order,
  director: Director,
  parts: DirectorParts,
): Promise<TournamentView> {
  if (order.kind === 'view') return director.view();
  return director.change((tournament) => apply(tournament, order, parts));
}
