import { LRUCache } from 'lru-cache';
import type { OwnBot } from '#shared/protocol/bots';
import { LIMITS } from '#shared/protocol/limits';
import type { Topic } from '#server/platform/sockets/topic';

const MAX_BOTS = 2000;
const MAX_MESSAGE_CHARACTERS = 500;

export interface BotNote {
  botId: string;
  refusal?: OwnBot['refusals'][number];
  lateMs?: number;
}

/** How each bot's latest moves went, in every process's memory. */
export class BotNotes {
  private readonly notes = new LRUCache<string, { refusals: OwnBot['refusals']; delays: number[] }>(
    { max: MAX_BOTS },
  );

  constructor(private readonly topic: Topic<BotNote>) {
    topic.listen(({ botId, refusal, lateMs }) => {
      const kept = this.notes.get(botId) ?? { refusals: [], delays: [] };
      if (refusal && kept.refusals.unshift(refusal) > LIMITS.botRefusalsKept) kept.refusals.pop();
      if (lateMs !== undefined && kept.delays.push(lateMs) > LIMITS.botMovesKept)
        kept.delays.shift();
      this.notes.set(botId, kept);
    });
  }

  add(note: BotNote): void {
    const { refusal } = note;
    // A refusal may quote what was sent.
    const isLong = refusal && refusal.message.length > MAX_MESSAGE_CHARACTERS;
    this.topic.publish(
      isLong
        ? {
            ...note,
            refusal: {
              ...refusal,
              details: undefined,
              message: refusal.message.slice(0, MAX_MESSAGE_CHARACTERS),
            },
          }
        : note,
    );
  }

  of(botId: string): Pick<OwnBot, 'refusals' | 'moves'> {
    const { refusals = [], delays = [] } = this.notes.get(botId) ?? {};
    return {
      refusals,
      moves: {
        count: delays.length,
        late: delays.filter(Boolean).length,
        worstMs: Math.max(0, ...delays),
      },
    };
  }
}
