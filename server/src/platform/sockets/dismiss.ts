import { CloseCode, type Client } from '@colyseus/core';
import type { Refusal } from '#shared/kit/rules';

/** Tells a client why it is being let go, and closes its socket in a way that invites no retry. */
export function dismiss(client: Client, reason: Refusal): void {
  client.send('closed', reason);
  client.leave(CloseCode.CONSENTED, reason.code);
}
