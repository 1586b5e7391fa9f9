import type { Room } from '@colyseus/sdk';
import type { RoomView } from '#shared/protocol/room-state';
import { until } from './until.ts';

/** A client's end of a room, which keeps all that it hears. */
export class TestSocket {
  readonly messages: { type: string | number; payload: unknown }[] = [];
  closeCode: number | undefined;
  private readonly taken = new Map<string, number>();

  private constructor(readonly room: Room) {
    room.reconnection.enabled = false;
    room.onMessage('*', (type, payload: unknown) => this.messages.push({ type, payload }));
    room.onLeave((code) => (this.closeCode = code));
  }

  /** Resolves once the server has sent its first state and messages. */
  static async over(room: Room): Promise<TestSocket> {
    const socket = new TestSocket(room);
    await socket.roundTrip();
    return socket;
  }

  get state(): RoomView {
    return JSON.parse(JSON.stringify(this.room.state)) as RoomView;
  }

  send(type: string, payload?: unknown): void {
    this.room.send(type, payload);
  }

  /** Resolves once the server has read all that was sent, and its answers so far have arrived. */
  async roundTrip(): Promise<void> {
    let answered = false;
    if (this.closeCode === undefined) this.room.ping(() => (answered = true));
    await until(() => answered || this.closeCode !== undefined, 'a ping to return');
  }

  all(type: string): unknown[] {
    return this.messages.filter((message) => message.type === type).map(({ payload }) => payload);
  }

  /** The first message of this type that `next` has not yet given. */
  async next(type: string): Promise<unknown> {
    const index = this.taken.get(type) ?? 0;
    this.taken.set(type, index + 1);
    await until(() => this.all(type).length > index, `a "${type}" message`);
    return this.all(type)[index];
  }

  phase(phase: RoomView['phase']): Promise<void> {
    return until(() => this.state.phase === phase, `the phase "${phase}"`);
  }

  closed(): Promise<void> {
    return until(() => this.closeCode !== undefined, 'the socket to close');
  }

  /** Leaves on purpose. */
  async leave(): Promise<void> {
    await this.room.leave();
  }

  /** Loses the connection, as when a laptop is closed. */
  async drop(): Promise<void> {
    await this.room.leave(false);
  }
}
