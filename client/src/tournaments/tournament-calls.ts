import {
  createdTournamentShape,
  ownTournamentsShape,
  tournamentShape,
  type CreateTournament,
  type OwnTournament,
  type TournamentView,
} from '#shared/protocol/tournaments';
import type { Api } from '../net/api.ts';

const pathOf = (code: string): string => `/api/tournaments/${encodeURIComponent(code)}`;

export type TournamentAction =
  'join' | 'leave' | 'start' | 'bots' | 'remove' | 'correct' | 'pause' | 'resume' | 'cancel';

export async function createTournament(api: Api, request: CreateTournament): Promise<string> {
  return (await api.call('POST', '/api/tournaments', createdTournamentShape, request)).code;
}

export function readTournament(api: Api, code: string): Promise<TournamentView> {
  return api.call('GET', pathOf(code), tournamentShape);
}

export function actOnTournament(
  api: Api,
  code: string,
  action: TournamentAction,
  body: object,
): Promise<TournamentView> {
  return api.call('POST', `${pathOf(code)}/${action}`, tournamentShape, body);
}

export async function ownTournaments(api: Api): Promise<OwnTournament[]> {
  return (await api.call('GET', '/api/me/tournaments', ownTournamentsShape)).tournaments;
}
