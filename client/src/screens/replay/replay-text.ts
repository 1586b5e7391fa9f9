import { t, tGame } from '../../locales/translate.svelte.ts';
import { describeSeats } from '../../play/seats.ts';
import { clockText } from '../../play/time-left.ts';
import type { Mark } from '../../replay/replay-index.ts';
import type { ReplayPlayer } from '../../replay/replay-player.ts';

export function timeText({ ticksPerSecond }: ReplayPlayer, tick: number): string {
  return clockText(Math.floor(tick / ticksPerSecond));
}

export function seatName({ room }: ReplayPlayer, seat: number): string {
  return describeSeats(room.seats, t)[seat]?.name ?? '';
}

export function markText(player: ReplayPlayer, { label, seat, tick }: Mark): string {
  const name = seat === undefined ? '' : seatName(player, seat);
  const what = tGame(player.replay.game)(label, { name });
  return t('replay.mark', { time: timeText(player, tick), what });
}
