import type { ListedRoom } from '#shared/protocol/rooms';

/** A quick match has players but no host, and its seats are not for passers-by. */
function hasFreeSeat({ phase, players, maxPlayers, host, party }: ListedRoom): boolean {
  const betweenMatches = phase === 'waiting' || phase === 'finished';
  return (
    (betweenMatches || party === true) && players < maxPlayers && (host !== '' || players === 0)
  );
}

/** Each keeps the order given, so that no row moves from under the pointer. */
export function sortRooms(rooms: readonly ListedRoom[]): Record<'join' | 'watch', ListedRoom[]> {
  return {
    join: rooms.filter(hasFreeSeat),
    watch: rooms.filter((room) => !hasFreeSeat(room)),
  };
}
