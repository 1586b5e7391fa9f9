import { Client, type Room } from '@colyseus/sdk';
import type { Bot } from '#shared/kit/bot';
import type { Game } from '#shared/kit/game';
import { BOT_PAUSE_MS } from '#shared/kit/hosted-match';
import { SecureRandom } from '#shared/kit/random';
import type { RoomMessages } from '#shared/protocol/messages';
import type { RoomView } from '#shared/protocol/room-state';
import { reservedShape } from '#shared/protocol/rooms';
import type { TestPlayer } from '#server/testing/test-player';

type SyncedRoom = Room<unknown, RoomView & { toJSON(): RoomView }>;

/** Follows every summons, plays as an easy bot would, and notes when it is in a countdown or a match. */
export class ScriptedEntrant {
  readonly matches: { from: number; to?: number }[] = [];
  enteredAt = 0;
  leftAt: number | undefined;
  private readonly rooms = new Set<SyncedRoom>();

  constructor(
    private readonly player: TestPlayer,
    private readonly game: Game,
  ) {}

  async enter(path: string): Promise<void> {
    const lobby = await this.open('/api/lobby');
    lobby?.onMessage('summons', () => void this.play());
    await this.player.post(`${path}/join`);
    this.enteredAt = performance.now();
  }

  /** As when a laptop is closed. */
  vanish(): void {
    this.leftAt ??= performance.now();
    for (const room of this.rooms) void room.leave(false);
  }

  private async open(path: string): Promise<SyncedRoom | undefined> {
    const { data } = reservedShape.safeParse((await this.player.post(path)).body);
    if (!data || this.leftAt !== undefined) return undefined;
    const room: SyncedRoom = await new Client(this.player.url).consumeSeatReservation(
      data.reservation,
    );
    room.reconnection.enabled = false;
    room.onMessage('*', () => undefined);
    room.onLeave(() => this.rooms.delete(room));
    this.rooms.add(room);
    return room;
  }

  private async play(): Promise<void> {
    const room = await this.open('/api/me/rejoin');
    const { game, player, matches } = this;
    let [content, bot, match]: [unknown?, Bot?, (typeof matches)[number]?] = [];
    let [seq, movedAt] = [0, 0];
    room?.onMessage('content', (sent: RoomMessages['content']) => (content = sent.content));
    room?.onStateChange((state) => {
      const now = performance.now();
      if (state.phase === 'waiting') return;
      if (!match) matches.push((match = { from: now }));
      if (state.phase === 'finished') match.to ??= now;
      if (
        state.phase !== 'playing' ||
        (game.rules.ticksPerSecond === 0 && now - movedAt < BOT_PAUSE_MS)
      )
        return;
      const { seats, settings, secrets, game: view } = state.toJSON();
      const seat = seats.findIndex(({ username }) => username === player.username);
      bot ??= game.createBot({
        level: 'easy',
        seat,
        settings: JSON.parse(settings),
        content,
        random: new SecureRandom(),
      });
      const input = bot.act({ public: view, private: secrets?.[seat] });
      if (input === undefined) return;
      movedAt = now;
      room.send('action', { input, seq: ++seq });
    });
  }
}
