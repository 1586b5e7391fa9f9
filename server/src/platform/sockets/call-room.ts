import { matchMaker, type IRoomCache, type Room } from '@colyseus/core';
import { Refused, type Refusal } from '#shared/protocol/errors';

/** A room in another process that does not answer is most likely on its way to a third. */
export async function reaching<Answer>(
  roomId: string,
  call: () => Promise<Answer>,
): Promise<Answer> {
  const isHere = localRoom(roomId) !== undefined;
  try {
    return await call();
  } catch (error) {
    if (isHere) throw error;
    throw new Refused('room_unavailable');
  }
}

/** Calls a room's method, in whichever process it runs. What goes in and out is plain JSON. */
export function callRoom<Calls, Name extends keyof Calls = keyof Calls>(
  roomId: string,
  method: Name,
  given: unknown[],
): ReturnType<typeof matchMaker.remoteRoomCall<Calls, Name>> {
  return reaching(roomId, () => matchMaker.remoteRoomCall<Calls, Name>(roomId, method, given));
}

/** A running room's entry in Colyseus's register. */
export async function listingOf(
  roomId: string | null | undefined,
): Promise<IRoomCache | undefined> {
  return roomId ? (await matchMaker.findRoomsByIds([roomId])).get(roomId) : undefined;
}

/** The room itself, if it runs in this process. */
export function localRoom(roomId: string): Room | undefined {
  return matchMaker.getLocalRoomById(roomId);
}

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

type AnswerOf<Method> = Method extends (...given: never[]) => Reply<infer Answer> ? Answer : never;

/** Calls a method that gives a `Reply`, and throws its refusal. */
export async function askRoom<Calls, Name extends keyof Calls>(
  roomId: string,
  method: Name,
  given: unknown[],
): Promise<AnswerOf<Calls[Name]>> {
  const reply = (await callRoom<Calls>(roomId, method, given)) as Reply<AnswerOf<Calls[Name]>>;
  if ('refusal' in reply) throw new Refused(reply.refusal);
  return reply.answer;
}
