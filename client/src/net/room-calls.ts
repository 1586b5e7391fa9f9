import {
  ownRoomsShape,
  reservedShape,
  type OwnRooms,
  type Reservation,
  type Role,
} from '#shared/protocol/rooms';
import { doneShape } from '#shared/protocol/server-info';
import type { Api } from './api.ts';

const pathOf = (code: string): string => `/api/rooms/${encodeURIComponent(code)}`;

export async function reserveByCode(api: Api, code: string, as: Role): Promise<Reservation> {
  return (await api.call('POST', `${pathOf(code)}/join`, reservedShape, { as })).reservation;
}

export async function ownRooms(api: Api): Promise<OwnRooms['rooms']> {
  return (await api.call('GET', '/api/me/rooms', ownRoomsShape)).rooms;
}

export async function closeRoom(api: Api, code: string): Promise<void> {
  await api.call('DELETE', pathOf(code), doneShape);
}
