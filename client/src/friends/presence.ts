import { presenceShape, type PlayerPresence } from '#shared/protocol/friends';
import type { Api } from '../net/api.ts';

/** Those who are online first, then by name. A friend not yet heard of counts as offline. */
export function arrangeFriends(
  names: readonly string[],
  known: readonly PlayerPresence[],
): PlayerPresence[] {
  const byName = new Map(known.map((player) => [player.username, player]));
  return names
    .map((username) => byName.get(username) ?? { username, online: false, room: null })
    .sort((a, b) => Number(b.online) - Number(a.online) || a.username.localeCompare(b.username));
}

/** Each answer keeps the name as it was asked, so that it finds its place in the list. */
export async function fetchPresence(
  api: Pick<Api, 'call'>,
  usernames: readonly string[],
): Promise<PlayerPresence[]> {
  if (usernames.length === 0) return [];
  const { players } = await api.call('POST', '/api/presence', presenceShape, { usernames });
  return players.map((player, i) => ({ ...player, username: usernames[i] ?? player.username }));
}
