import type { Reservation } from '#shared/protocol/rooms';
import type { Account } from '../session/saved-account.ts';
import { Api } from './api.ts';
import type { Listeners } from './listeners.ts';
import { openSocket, type Notice, type Socket } from './socket.ts';

/** Both ways of talking to the server. */
export interface Server {
  api: Api;
  open<Incoming>(reservation: Reservation): Promise<Socket<Incoming>>;
}

interface Caller {
  serverUrl: string;
  session: { readonly account: Account | undefined; signOut(): void };
  notices: Listeners<Notice>;
}

/** Kept out of the shell itself, so that the main menu loads without the parsers. */
export function serverOf({ serverUrl, session, notices }: Caller): Server {
  return {
    api: new Api({
      serverUrl,
      token: () => session.account?.token,
      onUnauthorized: () => {
        session.signOut();
      },
    }),
    open: (reservation) => openSocket(serverUrl, reservation, (notice) => notices.emit(notice)),
  };
}
