import type { Refusal } from '#shared/kit/rules';
import type { ClassRules, Gathering } from '#shared/protocol/classes';
import type { LobbyMessages } from '#shared/protocol/messages';
import { reservedShape, type ListedRoom } from '#shared/protocol/rooms';
import type { Summons, TournamentView } from '#shared/protocol/tournaments';
import { SocketChat } from '../chat/socket-chat.ts';
import { backOffMs } from '../net/back-off.ts';
import { failedWith } from '../net/failure.ts';
import { Listeners } from '../net/listeners.ts';
import type { Server } from '../net/server.ts';
import type { Socket } from '../net/socket.ts';
import type { Unsubscribe } from '../play/match-feed.ts';

/** Changing one's password ends every sign-in, this one too, just before the new token arrives. */
export const NEW_TOKEN_GRACE_MS = 2000;
const BAN_CODES = ['banned', 'banned_for', 'kicked'];
const SECOND_MS = 1000;

export type Invite = LobbyMessages['invite'];

export type RoomList =
  | { status: 'connecting' | 'reconnecting' }
  | { status: 'shutOut'; refusal: Refusal }
  | { status: 'live'; rooms: readonly ListedRoom[] };

/** The lobby for one sign-in: the public rooms, chat and invites. It reconnects unless banned. */
export class LobbyConnection {
  readonly chat = new SocketChat();
  readonly #server: Server;
  readonly #signOut: () => void;
  readonly #lists = new Listeners<RoomList>();
  readonly #invites = new Listeners<Invite>();
  readonly #games = new Listeners<object>();
  readonly #contacts = new Listeners<object>();
  readonly #classes = new Listeners<ClassRules>();
  readonly #gatherings = new Listeners<Gathering>();
  readonly #summonses = new Listeners<Summons>();
  #follower: { code: string; listener: (view: TournamentView) => void } | undefined;
  #list: RoomList = { status: 'connecting' };
  #socket: Socket<LobbyMessages> | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #closed = false;

  constructor(server: Server, signOut: () => void) {
    this.#server = server;
    this.#signOut = signOut;
    void this.#connect();
  }

  onRooms(listener: (list: RoomList) => void): Unsubscribe {
    return this.#lists.add(listener, this.#list);
  }

  onInvite(listener: (invite: Invite) => void): Unsubscribe {
    return this.#invites.add(listener);
  }

  onSummons(listener: (summons: Summons) => void): Unsubscribe {
    return this.#summonses.add(listener);
  }

  /** Hears a tournament now and at each change, after a reconnection too. It takes the place of the last one followed. */
  follow(code: string, listener: (view: TournamentView) => void): Unsubscribe {
    const follower = (this.#follower = { code, listener });
    this.#sendFollow();
    return () => {
      if (this.#follower !== follower) return;
      this.#follower = undefined;
      this.#sendFollow();
    };
  }

  onGames(listener: () => void): Unsubscribe {
    return this.#games.add(listener);
  }

  onClass(listener: (rules: ClassRules) => void): Unsubscribe {
    return this.#classes.add(listener);
  }

  onGather(listener: (gathering: Gathering) => void): Unsubscribe {
    return this.#gatherings.add(listener);
  }

  /** Hears that one's friends, requests or blocks have changed. */
  onContacts(listener: () => void): Unsubscribe {
    return this.#contacts.add(listener);
  }

  /** Tries once more, if the player is shut out. */
  retryNow(): void {
    if (this.#closed || this.#list.status !== 'shutOut') return;
    clearTimeout(this.#timer);
    this.#show({ status: 'connecting' });
    void this.#connect();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
    this.#socket?.leave();
  }

  #sendFollow(): void {
    if (this.#list.status === 'live')
      this.#socket?.send('follow', { tournament: this.#follower?.code ?? null });
  }

  async #connect(): Promise<void> {
    try {
      const { reservation } = await this.#server.api.call('POST', '/api/lobby', reservedShape, {});
      const socket = await this.#server.open<LobbyMessages>(reservation);
      if (this.#closed) socket.leave();
      else this.#listen(socket);
    } catch (error) {
      if (failedWith(error, ...BAN_CODES)) this.#shutOut(error.refusal);
      else this.#retry();
    }
  }

  #listen(socket: Socket<LobbyMessages>): void {
    this.#socket = socket;
    this.chat.attach(socket);
    const rooms = new Map<string, ListedRoom>();
    const publish = (): void => {
      // A rebuilt room may be listed before its dead twin is taken off. The later one counts.
      const byCode = new Map([...rooms.values()].map((room) => [room.code, room]));
      this.#show({ status: 'live', rooms: [...byCode.values()] });
    };
    socket.on('rooms', (entries) => {
      const isNew = this.#list.status !== 'live';
      this.#failures = 0;
      rooms.clear();
      for (const { roomId, metadata } of entries) rooms.set(roomId, metadata);
      publish();
      if (isNew && this.#follower) this.#sendFollow();
    });
    socket.on('tournament', (view) => {
      if (view.code === this.#follower?.code) this.#follower.listener(view);
    });
    socket.on('+', ([roomId, { metadata }]) => {
      rooms.set(roomId, metadata);
      publish();
    });
    socket.on('-', (roomId) => {
      if (rooms.delete(roomId)) publish();
    });
    socket.on('invite', (invite) => {
      this.#invites.emit(invite);
    });
    socket.on('summons', (summons) => {
      this.#summonses.emit(summons);
    });
    socket.on('contacts', (change) => this.#contacts.emit(change));
    socket.on('games', (change) => this.#games.emit(change));
    socket.on('class', (rules) => this.#classes.emit(rules));
    socket.on('gather', (gathering) => this.#gatherings.emit(gathering));
    let barred = false;
    socket.on('closed', (refusal) => {
      barred = BAN_CODES.includes(refusal.code);
      if (barred) this.#shutOut(refusal);
      if (refusal.code !== 'signed_out' || this.#closed) return;
      this.close();
      this.#timer = setTimeout(this.#signOut, NEW_TOKEN_GRACE_MS);
    });
    socket.onClose(() => {
      if (!barred) this.#retry();
    });
  }

  /** A kick is short, and is waited out. A ban leaves the next try to the player. */
  #shutOut(refusal: Refusal): void {
    if (this.#closed) return;
    this.#show({ status: 'shutOut', refusal });
    const seconds = refusal.details?.seconds;
    if (typeof seconds !== 'number') return;
    this.#timer = setTimeout(() => this.retryNow(), seconds * SECOND_MS);
  }

  #retry(): void {
    if (this.#closed) return;
    this.#show({ status: 'reconnecting' });
    this.#timer = setTimeout(() => void this.#connect(), backOffMs(this.#failures++));
  }

  #show(list: RoomList): void {
    this.#list = list;
    this.#lists.emit(list);
  }
}
