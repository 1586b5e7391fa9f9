import type { Stage } from '#shared/bridge/stage';
import { at } from '#shared/kit/at';
import type { SnakeEvent } from '../../../rules/state.ts';
import type { SnakeView } from '../../../rules/view.ts';

interface Source {
  stage: Pick<Stage<SnakeView>, 'onFrame'>;
  onEvent(listener: (event: SnakeEvent) => void): void;
}

/** Hears each event when it is seen: the player's own meals as predicted, the rest from the server. */
export function onSeenEvent(bridge: Source, listener: (event: SnakeEvent) => void): void {
  let own: { seat: number; score: number } | undefined;
  bridge.onEvent((event) => {
    if (event.type !== 'ate' || event.seat !== own?.seat) listener(event);
  });
  bridge.stage.onFrame(({ predicted }) => {
    if (!predicted) {
      own = undefined;
      return;
    }
    const { seat, previous } = predicted;
    const { score, cells } = at(previous.snakes, seat);
    const cell = cells.at(-1);
    if (own && score > own.score && cell !== undefined) listener({ type: 'ate', seat, cell });
    own = { seat, score };
  });
}
