import { BOT_LEVELS, type BotLevel } from '#shared/kit/bot';

export const CLASS_TABS = ['lesson', 'pupils', 'cards', 'record', 'results', 'settings'] as const;
type ClassTab = (typeof CLASS_TABS)[number];

export type Route =
  | { screen: 'menu' }
  | { screen: 'name'; next: Route }
  | { screen: 'play' }
  /** A game's modes, rules and extras. */
  | { screen: 'game'; game: string }
  | { screen: 'quickMatch'; game: string; teams?: true; partner?: string }
  /** The games, for someone with no name. */
  | { screen: 'practiceGames' }
  | { screen: 'practice'; game: string; level: BotLevel }
  | { screen: 'newRoom'; game: string }
  | { screen: 'newTournament'; game: string }
  /** `enter` signs the visitor up on arrival. */
  | { screen: 'tournament'; code: string; enter?: true }
  | { screen: 'projector'; code: string }
  /** One of a game's own screens. */
  | { screen: 'gamePage'; game: string; page: string }
  /** `match` is set once that match has its result, so that a reload shows it again. */
  | { screen: 'room'; code: string; watch?: true; match?: string }
  /** Overall without `game`. Pages count from 1. */
  | { screen: 'leaderboard'; game?: string; by?: string; page?: number }
  /** `at` is the moment to open it at, in seconds. */
  | { screen: 'replay'; id: string; at?: number }
  | { screen: 'replayFile' }
  /** `page` is of the match history. */
  | { screen: 'profile'; username: string; page?: number }
  | { screen: 'account' }
  | { screen: 'card' }
  | { screen: 'classes' }
  | { screen: 'class'; id: string; tab?: ClassTab }
  | { screen: 'settings' }
  /** These two are the desktop app's. */
  | { screen: 'server'; next?: Route }
  | { screen: 'host' }
  | { screen: 'notFound' };

export type RouteTo<Screen extends Route['screen']> = Extract<Route, { screen: Screen }>;

function segmentsOf(path: string): string[] | undefined {
  try {
    return path.split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return undefined;
  }
}

function parsePlay([game, mode, ...extra]: string[], query: URLSearchParams): Route {
  if (game === undefined) return { screen: 'play' };
  if (mode === 'quick' && extra.length === 0) return { screen: 'quickMatch', game };
  if (mode === 'teams' && extra.length === 0)
    return { screen: 'quickMatch', game, teams: true, partner: query.get('with') ?? undefined };
  if (mode === 'tournament' && extra.length === 0) return { screen: 'newTournament', game };
  if (mode === 'room' && extra.length === 0) return { screen: 'newRoom', game };
  return { screen: 'notFound' };
}

function parseTournament([code, page, ...extra]: string[]): Route {
  if (code === undefined || extra.length > 0) return { screen: 'notFound' };
  if (page === undefined) return { screen: 'tournament', code };
  if (page === 'enter') return { screen: 'tournament', code, enter: true };
  return page === 'projector' ? { screen: 'projector', code } : { screen: 'notFound' };
}

function parsePractice([game, levelName, ...extra]: string[]): Route {
  if (game === undefined) return { screen: 'practiceGames' };
  const level = BOT_LEVELS.find((known) => known === levelName);
  if (level && extra.length === 0) return { screen: 'practice', game, level };
  return { screen: 'notFound' };
}

function parsePage(text: string | null): number | undefined {
  return text !== null && /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}

function parseSeconds(text: string | null): number | undefined {
  return text !== null && /^\d{1,6}(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

/** Reads a path with its query, such as `/leaderboard?page=2`. */
export function parseRoute(address: string): Route {
  const [path = '', ...search] = address.split('?');
  const query = new URLSearchParams(search.join('?'));
  const segments = segmentsOf(path);
  if (!segments) return { screen: 'notFound' };

  const [first, ...rest] = segments;
  const [second, third] = rest;
  if (first === undefined) return { screen: 'menu' };
  if (first === 'play') return parsePlay(rest, query);
  if (first === 'tournament') return parseTournament(rest);
  if (first === 'practice') return parsePractice(rest);
  if (first === 'games' && second !== undefined && rest.length === 1)
    return { screen: 'game', game: second };
  if (first === 'games' && second !== undefined && third !== undefined && rest.length === 2) {
    return { screen: 'gamePage', game: second, page: third };
  }
  if (first === 'name' && rest.length === 0) {
    const next = parseRoute(query.get('next') ?? '/play');
    return {
      screen: 'name',
      next: needsName(next) || next.screen === 'gamePage' ? next : { screen: 'play' },
    };
  }
  if (first === 'room' && second !== undefined && rest.length === 1) {
    const watch = query.has('watch') || undefined;
    return { screen: 'room', code: second, watch, match: query.get('match') ?? undefined };
  }
  if (first === 'replay' && rest.length <= 1) {
    if (second === undefined) return { screen: 'replayFile' };
    return { screen: 'replay', id: second, at: parseSeconds(query.get('t')) };
  }
  if (first === 'players' && second !== undefined && rest.length === 1) {
    return { screen: 'profile', username: second, page: parsePage(query.get('page')) };
  }
  if (first === 'card' && rest.length === 0) return { screen: 'card' };
  if (first === 'classes' && rest.length <= 2) {
    if (second === undefined) return { screen: 'classes' };
    return { screen: 'class', id: second, tab: CLASS_TABS.find((tab) => tab === third) };
  }
  if (first === 'settings' && rest.length === 0) return { screen: 'settings' };
  if (first === 'host' && rest.length === 0) return { screen: 'host' };
  if (first === 'server' && rest.length === 0) {
    const next = query.get('next');
    return { screen: 'server', next: next === null ? undefined : parseRoute(next) };
  }
  if (first === 'account' && rest.length === 0) return { screen: 'account' };
  if (first === 'leaderboard' && rest.length <= 1) {
    const by = query.get('by') ?? undefined;
    return { screen: 'leaderboard', game: second, by, page: parsePage(query.get('page')) };
  }
  return { screen: 'notFound' };
}

function address(
  segments: (string | undefined)[],
  values: Record<string, string | number | undefined> = {},
): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) query.set(name, String(value));
  }
  const path = segments.filter((segment) => segment !== undefined).map(encodeURIComponent);
  const search = query.toString();
  return `/${path.join('/')}${search && `?${search}`}`;
}

export function addressOf(route: Route): string {
  switch (route.screen) {
    case 'menu':
      return address([]);
    case 'name':
      return address(['name'], { next: addressOf(route.next) });
    case 'play':
      return address(['play']);
    case 'quickMatch':
      return address(['play', route.game, route.teams ? 'teams' : 'quick'], {
        with: route.partner,
      });
    case 'game':
      return address(['games', route.game]);
    case 'practiceGames':
      return address(['practice']);
    case 'practice':
      return address(['practice', route.game, route.level]);
    case 'newRoom':
      return address(['play', route.game, 'room']);
    case 'newTournament':
      return address(['play', route.game, 'tournament']);
    case 'tournament':
      return address(['tournament', route.code, route.enter && 'enter']);
    case 'projector':
      return address(['tournament', route.code, 'projector']);
    case 'gamePage':
      return address(['games', route.game, route.page]);
    case 'room':
      return address(['room', route.code], { watch: route.watch && 1, match: route.match });
    case 'leaderboard':
      return address(['leaderboard', route.game], { by: route.by, page: route.page });
    case 'replay':
      return address(['replay', route.id], { t: route.at });
    case 'replayFile':
      return address(['replay']);
    case 'profile':
      return address(['players', route.username], { page: route.page });
    case 'card':
    case 'classes':
      return address([route.screen]);
    case 'class':
      return address(['classes', route.id, route.tab]);
    case 'settings':
      return address(['settings']);
    case 'account':
      return address(['account']);
    case 'server':
      return address(['server'], { next: route.next && addressOf(route.next) });
    case 'host':
      return address(['host']);
    case 'notFound':
      return address(['not-found']);
  }
}

function needsName({ screen }: Route): boolean {
  return [
    'play',
    'quickMatch',
    'newRoom',
    'room',
    'newTournament',
    'tournament',
    'projector',
    'account',
    'classes',
    'class',
  ].includes(screen);
}

/** The list of games, without being asked for a name on the way. */
export function gamesRoute(signedIn: boolean): Route {
  return { screen: signedIn ? 'play' : 'practiceGames' };
}

/** Where a visitor must go instead: to give a name first, or onward once they have one. */
export function redirectFor(route: Route, signedIn: boolean): Route | undefined {
  if (signedIn && route.screen === 'practiceGames') return { screen: 'play' };
  if (signedIn) return route.screen === 'name' ? route.next : undefined;
  return needsName(route) ? { screen: 'name', next: route } : undefined;
}
