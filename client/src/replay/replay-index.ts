import type { GameClient, KeyMoment } from '#shared/bridge/game-client';
import { isInjectionNotice, type Snapshot } from '#shared/kit/match';
import type { Replay } from '#shared/protocol/matches';
import type { Work } from '#shared/replay/parse-replay';
import { verifyReplay } from '#shared/replay/verify-replay';

const MAX_KEYFRAMES = 256;
const MIN_KEYFRAME_TICKS = 32;

/** A snapshot that counts its commands rather than copying them: the record has them. */
type Keyframe = Omit<Snapshot, 'commands'> & { commands: number };

/** A key moment, or an injected event, which has no seat. */
export type Mark = Pick<KeyMoment, 'label'> & { seat?: number; tick: number };

/** What one pass through a replay learns. Both lists are in order of tick. */
export interface ReplayIndex {
  /** Where playing can start from. The first is the match as it was set up. */
  keyframes: Keyframe[];
  marks: Mark[];
}

/** Verifies a replay, and notes its keyframes and key moments on the way. Throws `ReplayFault`. */
export function* indexReplay(
  replay: Replay,
  client: Pick<GameClient, 'rules' | 'keyMoment'>,
): Work<ReplayIndex> {
  const spacing = Math.max(MIN_KEYFRAME_TICKS, Math.ceil(replay.ticks / MAX_KEYFRAMES));
  const keyframes: Keyframe[] = [];
  const marks: Mark[] = [];
  yield* verifyReplay(replay, client.rules, (match) => {
    for (const event of match.takeEvents()) {
      const moment = isInjectionNotice(event)
        ? { label: `injections.${event.name}` }
        : client.keyMoment?.(event);
      if (moment) marks.push({ ...moment, tick: match.tick });
    }
    if (match.tick < keyframes.length * spacing) return;
    const snapshot = match.snapshot();
    keyframes.push({ ...snapshot, commands: snapshot.commands.length });
  });
  return { keyframes, marks };
}
