import * as z from 'zod';
import { CHAT_MODES } from './chat.ts';

export const serverInfoShape = z.object({
  chat: z.enum(CHAT_MODES),
  signUp: z.boolean(),
  /** For links that other devices will open. Given only to a caller who came by a loopback name. */
  networkAddress: z.string().nullable(),
});

/** The answer of a call that has nothing to tell. */
export const doneShape = z.object({});
