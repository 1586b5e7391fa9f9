import type { Translate } from '#shared/bridge/funday-bridge';
import type { KeyMoment } from '#shared/bridge/game-client';
import type { BlocksEvent } from '../../../rules/types.ts';

const MAX_LINES = 4;

/** The lines of text that an event deserves, the chief one first. A plain single gets none. */
export function callOutOf(event: BlocksEvent, t: Translate): string[] {
  if (event.type === 'levelUp') return [t('calls.level', { level: event.level })];
  if (event.type !== 'cleared') return [];
  const { rows, tSpin, emptied, backToBack, combo } = event;
  return [
    emptied && t('calls.emptied'),
    tSpin && t('calls.tSpin'),
    (rows.length > 1 || (tSpin && rows.length > 0)) && t(`calls.lines.${String(rows.length)}`),
    backToBack && t('calls.backToBack'),
    combo > 1 && t('calls.combo', { combo }),
  ].filter((line) => line !== false);
}

export function keyMoment(event: BlocksEvent): KeyMoment | undefined {
  const { seat } = event;
  if (event.type === 'toppedOut') return { label: 'moments.toppedOut', seat };
  if (event.type !== 'cleared') return undefined;
  if (event.emptied) return { label: 'moments.emptied', seat };
  if (event.tSpin) return { label: 'moments.tSpin', seat };
  return event.rows.length === MAX_LINES ? { label: 'moments.four', seat } : undefined;
}
