/** Each is shown as a phrase in the reader's own language. */
export const EMOTES = ['hello', 'luck', 'nice', 'wow', 'oops', 'laugh', 'thanks', 'gg'] as const;
export type EmoteId = (typeof EMOTES)[number];
