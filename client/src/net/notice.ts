import type { Refusal } from '#shared/kit/rules';

/** What the server may tell a player over any socket. */
export type Notice = { kind: 'announcement'; text: string } | { kind: 'warning'; refusal: Refusal };
