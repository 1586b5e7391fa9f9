import type { GameClient } from '#shared/bridge/game-client';
import type { Action } from '../../../rules/actions.ts';
import type { CardRegistry } from '../../../rules/cards.ts';
import type { MantimonEvent } from '../../../rules/events.ts';
import type { MantimonSettings } from '../../../rules/settings.ts';
import type { MantimonState } from '../../../rules/state.ts';
import type { PrivateView, PublicView } from '../../../rules/visibility.ts';
import { game } from '../../../server/bot/index.ts';
import Overlay from '../components/overlay.svelte';
import { actions } from '../lib/controls.ts';
import { drawTable } from '../lib/draw/draw-table.ts';

const client: GameClient<
  MantimonSettings,
  MantimonState,
  Action,
  PublicView,
  MantimonEvent,
  PrivateView,
  CardRegistry
> = {
  ...game,
  actions,
  Overlay,
  scoreboard: ({ sides }) => sides.map(({ score }) => ({ score, out: false })),
  keyMoment: ({ type, seat }) => (type === 'scored' ? { label: 'table.moment', seat } : undefined),
  connect(bridge) {
    bridge.onEvent(drawTable(bridge.stage, bridge.state.seat));
  },
};

export default client;
