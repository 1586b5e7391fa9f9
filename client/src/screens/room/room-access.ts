import type { Refusal } from '#shared/kit/rules';
import type { Role } from '#shared/protocol/rooms';
import type { RouteTo } from '../../routing/route.ts';

export function routeTo({ code, role }: { code: string; role: Role }): RouteTo<'room'> {
  return { screen: 'room', code, watch: role === 'spectator' || undefined };
}

/** Whether someone who was refused a seat could still come in as a spectator. */
export function mayWatch({ code }: Refusal): boolean {
  return code === 'room_full' || code === 'match_running';
}

/** Whether it is worth offering the way back in, after being sent out for this reason. */
export function mayRejoin({ code }: Refusal): boolean {
  return code === 'seat_moved' || code === 'connection_lost';
}
