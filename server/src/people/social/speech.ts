import { LRUCache } from 'lru-cache';
import type { Refusal } from '#shared/kit/rules';
import { CHAT_MODES, type ChatMode } from '#shared/protocol/chat';
import { refusal, Refused } from '#shared/protocol/errors';
import { LIMITS } from '#shared/protocol/limits';
import type { Utterance } from '#shared/protocol/reports';
import type { Queries } from '#server/platform/database/connection';
import type { Identity } from '#server/platform/http/route';
import type { Topic } from '#server/platform/sockets/topic';
import { DAY, isoOf, type Clock } from '#server/platform/time/clock';
import { refusalFor } from '../bans/bans.ts';
import type { Recorder } from '../classes/recorder.ts';
import type { ProfanityFilter } from '../profanity/profanity.ts';
import { readViewer, type Viewer } from './reach.ts';
import type { Viewers } from './viewers.ts';

/** For all players together. */
const MAX_CHARACTERS_KEPT = 4_000_000;
const CHARACTERS_PER_ENTRY = 100;

type Kind = Utterance['kind'];

interface Parts {
  clock: Clock;
  mode: ChatMode;
  profanity: ProfanityFilter;
  recorder: Recorder;
  viewers: Viewers;
  /** So that a report made through any process has its evidence. */
  utterances: Topic<Utterance & { playerId: string }>;
}

/** The rules for all that one player writes to others. The last day's is kept in memory, for reports. */
export class Speech {
  private readonly recent = new LRUCache<string, Utterance[]>({
    maxSize: MAX_CHARACTERS_KEPT,
    sizeCalculation: (all) =>
      all.reduce((sum, { text }) => sum + text.length + CHARACTERS_PER_ENTRY, 0),
  });

  constructor(private readonly parts: Parts) {
    parts.utterances.listen(({ playerId, ...said }) => {
      const all = [...this.recentOf(playerId), said];
      // By kind, so that a flood of one does not push out another.
      const dropped = all.filter(({ kind }) => kind === said.kind).at(-1 - LIMITS.recentUtterances);
      this.recent.set(
        playerId,
        all.filter((one) => one !== dropped),
      );
    });
  }

  /** Why this player may not send this just now, if they may not. */
  refusalFor({ silence, pupilOf, ownerId }: Viewer, kind: Kind): Refusal | undefined {
    if (ownerId) return refusal('not_for_bots');
    const { clock } = this.parts;
    // The stricter of the server's and the class's.
    const mode = CHAT_MODES.findLast((one) => one === this.parts.mode || one === pupilOf?.chat);
    if (silence && silence.until > clock.now()) return refusalFor(silence, clock.now());
    if (mode === 'on' || kind === 'invite') return undefined;
    if (mode === 'off') return refusal('chat_off');
    return kind === 'emote' ? undefined : refusal('chat_emotes_only');
  }

  /**
   * Refuses, or notes the text and gives it with its profanity masked.
   *
   * @param classes those that a teacher says it to
   */
  say(viewer: Viewer, kind: Kind, text: string, classes: string[] = []): string {
    const reason = this.refusalFor(viewer, kind);
    if (reason) throw new Refused(reason);
    const { utterances, clock, profanity, recorder } = this.parts;
    recorder.add(viewer.id, viewer.pupilOf ? viewer.classes : classes, { kind, text });
    utterances.publish({ playerId: viewer.id, at: isoOf(clock.now()), kind, text });
    return profanity.mask(text);
  }

  async check(player: Identity, kind: Kind, text: string): Promise<string> {
    return this.say(await this.parts.viewers.read(player.id), kind, text);
  }

  /** For a room's or a tournament's name. One that may not be shown is empty, which means the game's title. */
  namerFor(viewer: Viewer, kind: Kind): (typed: string) => string {
    return (typed) => (this.refusalFor(viewer, kind) ? '' : this.say(viewer, kind, typed));
  }

  /** Whether others are shown what this player wrote earlier. */
  async isShown(queries: Queries, playerId: string | null): Promise<boolean> {
    const viewer =
      playerId === null ? undefined : await readViewer(queries, playerId, this.parts.clock.now());
    return viewer !== undefined && !this.refusalFor(viewer, 'bio');
  }

  recentOf(playerId: string): Utterance[] {
    const since = isoOf(this.parts.clock.now() - DAY);
    return (this.recent.get(playerId) ?? []).filter(({ at }) => at > since);
  }
}
