import type { Refusal } from '#shared/kit/rules';
import { refusalOf } from '../net/failure.ts';
import type { Unsubscribe } from '../play/match-feed.ts';

export const POLL_INTERVAL_MS = 4000;

interface Poll<Value> {
  page: Pick<Document, 'hidden'>;
  intervalMs?: number;
  ask: () => Promise<Value>;
  onAnswer: (value: Value) => void;
  onRefusal: (refusal: Refusal) => void;
}

/** Asks at once and then now and again, one request at a time, but never in a hidden tab. */
export function poll<Value>({
  page,
  intervalMs = POLL_INTERVAL_MS,
  ask,
  onAnswer,
  onRefusal,
}: Poll<Value>): Unsubscribe {
  let stopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function round(): Promise<void> {
    try {
      if (!page.hidden) {
        const value = await ask();
        if (!stopped) onAnswer(value);
      }
    } catch (error) {
      if (!stopped) onRefusal(refusalOf(error));
    }
    if (!stopped) timer = setTimeout(() => void round(), intervalMs);
  }

  void round();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
