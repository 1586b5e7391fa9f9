import type { Client } from '@colyseus/core';
import type { ClientMessages } from '#shared/protocol/messages';

/** An action, with the seat and the socket that it came from. */
export type SentAction = ClientMessages['action'] & { seat: number; client: Client };
