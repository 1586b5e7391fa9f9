import type { Page } from '#shared/protocol/paging';
import {
  createdTournamentShape,
  ownTournamentsShape,
  tournamentMatchesShape,
  tournamentShape,
  type CreateTournament,
  type OwnTournament,
  type TournamentMatch,
  type TournamentView,
} from '#shared/protocol/tournaments';
import type { Api } from '../net/api.ts';

const pathOf = (code: string): string => `/api/tournaments/${encodeURIComponent(code)}`;

export type TournamentAction =
  | 'join'
  | 'leave'
  | 'start'
  | 'bots'
  | 'remove'
  | 'correct'
  | 'pause'
  | 'resume'
  | 'cancel'
  | 'finish'
  | 'rest';

export async function createTournament(api: Api, request: CreateTournament): Promise<string> {
  return (await api.call('POST', '/api/tournaments', createdTournamentShape, request)).code;
}

export function readTournament(api: Api, code: string): Promise<TournamentView> {
  return api.call('GET', pathOf(code), tournamentShape);
}

export async function readMatches(
  api: Api,
  code: string,
  { limit, offset }: Page,
): Promise<TournamentMatch[]> {
  return (
    await api.call(
      'GET',
      `${pathOf(code)}/matches?limit=${limit}&offset=${offset}`,
      tournamentMatchesShape,
    )
  ).matches;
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
