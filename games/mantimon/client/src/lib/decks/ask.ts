import type * as z from 'zod';
import type { GameDesk } from '#shared/bridge/game-page';

/** A failure is ready to show. */
export type Answer<Value> = { value: Value } | { failure: string };

/** Makes one of the game's calls, and checks what comes back. */
export async function ask<Value>(
  desk: GameDesk,
  name: string,
  shape: z.ZodType<Value>,
  body?: object,
): Promise<Answer<Value>> {
  const reply = await desk.call(name, body);
  if ('refusal' in reply) return { failure: desk.explain(reply.refusal) };
  const parsed = shape.safeParse(reply.answer);
  return parsed.success ? { value: parsed.data } : { failure: desk.t('decks.strangeAnswer') };
}
