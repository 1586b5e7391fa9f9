import type { OverlayProps } from '#shared/bridge/game-client';
import type { Action } from '../../../rules/actions.ts';
import type { CardRegistry } from '../../../rules/cards.ts';
import type { MantimonEvent } from '../../../rules/events.ts';
import type { MantimonSettings } from '../../../rules/settings.ts';
import type { PrivateView, PublicView } from '../../../rules/visibility.ts';

export type TableProps = OverlayProps<
  MantimonSettings,
  PublicView,
  Action,
  MantimonEvent,
  PrivateView,
  CardRegistry
>;

export type MantimonGameState = TableProps['unifiedGameState'];
