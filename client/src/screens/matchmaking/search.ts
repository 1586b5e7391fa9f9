import type { QueueEvent } from '../../net/find-match.ts';

/** How the search for a match is going. */
export interface Search {
  stage: 'preparing' | 'waiting' | 'paired' | 'requeued' | 'cutOff';
  /** In the queue, this player included. */
  players: number;
  botOffered: boolean;
}

export const NEW_SEARCH: Search = { stage: 'preparing', players: 0, botOffered: false };

export function searchAfter(search: Search, event: QueueEvent): Search {
  switch (event.kind) {
    case 'queued':
      return search.stage === 'requeued' ? search : { ...search, stage: 'waiting' };
    case 'waiting':
      return { ...search, players: event.players };
    case 'offerBot':
      return { ...search, botOffered: true };
    case 'paired':
    case 'requeued':
    case 'cutOff':
      return { ...search, stage: event.kind, botOffered: false };
  }
}
