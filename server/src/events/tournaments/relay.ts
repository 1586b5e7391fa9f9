import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import { Refused } from '#shared/protocol/errors';
import type { TournamentView } from '#shared/protocol/tournaments';
import { SECOND } from '#server/platform/time/clock';
import type { Reply } from '#server/platform/sockets/reply';
import type { Order } from './orders.ts';

const PING_MS = SECOND;
/** Time to open a whole round's rooms, and more than a lease, after which a frozen owner cannot act. */
const ANSWER_MS = 8 * SECOND;

const channelOf = (processId: string): string => `arcadehub:tournaments:${processId}`;

interface Sent {
  tournamentId: string;
  order: Order;
}

/** Undefined when the order was sent and nothing came back: it may have been carried out. */
type Relayed = Reply<TournamentView> | undefined;

/** Takes the orders that other processes send to this one. */
export function serveOrders(
  obey: (tournamentId: string, order: Order) => Promise<Reply<TournamentView>>,
): Promise<void> {
  return subscribeIPC(
    matchMaker.presence,
    channelOf(matchMaker.processId),
    (_method, sent: Sent[]) => (sent[0] ? obey(sent[0].tournamentId, sent[0].order) : 'here'),
  );
}

/** An order must not be sent twice, so it goes only to an owner that has just answered. */
export async function relay(owner: string, tournamentId: string, order: Order): Promise<Relayed> {
  const { presence } = matchMaker;
  const channel = channelOf(owner);
  await requestFromIPC(presence, channel, 'ping', [], PING_MS).catch(() => {
    throw new Refused('room_unavailable');
  });
  const sent: Sent[] = [{ tournamentId, order }];
  return requestFromIPC<Relayed>(presence, channel, 'obey', sent, ANSWER_MS).catch(() => undefined);
}
