import * as z from 'zod';
import { EMOTES, type EmoteId } from './emotes.ts';

export const CHAT_MODES = ['on', 'emotes', 'off'] as const;
export type ChatMode = (typeof CHAT_MODES)[number];

/** What a client may send in the lobby and in a room. */
export const chatMessageShapes = {
  chat: z.strictObject({ text: z.string() }),
  emote: z.strictObject({ id: z.enum(EMOTES) }),
};

/** `earlier` marks the lines from before one joined. */
export interface ChatMessages {
  chat: { username: string; text: string; earlier?: true };
  emote: { username: string; id: EmoteId; earlier?: true };
  /** Take this player's lines off the screen or, with `newName`, show them under that. */
  retract: { username: string; newName?: string };
}
