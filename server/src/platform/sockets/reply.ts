import type { Refusal } from '#shared/kit/rules';
import { Refused } from '#shared/protocol/errors';

/** An answer or a refusal as plain data, since an exception loses its kind between processes. */
export type Reply<Answer> = { answer: Answer } | { refusal: Refusal };

export function replyOf<Answer>(run: () => Answer): Reply<Answer> {
  try {
    return { answer: run() };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    throw error;
  }
}

export function answerIn<Answer>(reply: Reply<Answer>): Answer {
  if ('refusal' in reply) throw new Refused(reply.refusal);
  return reply.answer;
}
