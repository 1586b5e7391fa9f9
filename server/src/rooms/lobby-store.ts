import { randomInt, randomUUID } from 'node:crypto';
import { Refused } from '#shared/protocol/errors';
import type { Phase } from '#shared/protocol/phase';
import type { Work } from '../database/connection.ts';
import type { Database } from '../database/database.ts';
import { isDuplicate } from '../database/failures.ts';
import { Queue } from '../database/queue.ts';
import { LobbyEntity } from './lobby-entity.ts';
import type { Lobby } from './lobby-entity.ts';

/** Without 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, or U and V. */
const CODE_ALPHABET = '34679ACDEFGHJKMNPQRTWXY';
const CODE_LENGTH = 6;
const CODE_PATTERN = new RegExp(`^[A-Z0-9]{${String(CODE_LENGTH)}}$`);
const CODE_ATTEMPTS = 10;
/** Control characters and halves of surrogate pairs, which a database may refuse or alter. */
const NOT_TEXT = /[\p{Cc}\p{Cs}]/u;

function randomCode(): string {
  const pick = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, pick).join('');
}

/** The open rooms and their codes. */
export class LobbyStore {
  readonly #database: Database;
  readonly #newCode: () => string;
  /** Changes land in the order made, even when a room doesn't wait for them. */
  readonly #changes = new Queue();

  constructor(database: Database, newCode: () => string = randomCode) {
    this.#database = database;
    this.#newCode = newCode;
  }

  async open({
    name,
    hostId,
    game,
  }: Pick<Lobby, 'name' | 'hostId' | 'game'>): Promise<Pick<Lobby, 'id' | 'code'>> {
    if (NOT_TEXT.test(name)) {
      throw new Refused('invalid_request', { problem: 'name: it holds a control character' });
    }
    const id = randomUUID();
    for (let attempt = 1; ; attempt++) {
      const code = this.#newCode();
      const lobby: Lobby = {
        id,
        code,
        name,
        hostId,
        game,
        status: 'waiting',
        roomId: null,
        createdAt: Date.now(),
      };
      try {
        await this.#database.transaction((queries) => queries.insert(LobbyEntity, lobby));
        return { id, code };
      } catch (error) {
        if (!isDuplicate(error) || attempt === CODE_ATTEMPTS) throw error;
      }
    }
  }

  /** Takes a code as typed: in any case, with stray spaces or dashes. */
  async findByCode(
    typed: string,
  ): Promise<{ id: string; code: string; game: string; roomId: string } | undefined> {
    const code = typed.replace(/[\s\p{Pd}]/gu, '').toUpperCase();
    if (!CODE_PATTERN.test(code)) return undefined;
    const lobby = await this.#database.read((queries) => queries.findOneBy(LobbyEntity, { code }));
    return lobby?.roomId
      ? { id: lobby.id, code, game: lobby.game, roomId: lobby.roomId }
      : undefined;
  }

  /** From here on the room can be found by its code. */
  setRoomId(id: string, roomId: string): Promise<void> {
    return this.#change((queries) => queries.update(LobbyEntity, { id }, { roomId }));
  }

  setStatus(id: string, status: Phase): Promise<void> {
    return this.#change((queries) => queries.update(LobbyEntity, { id }, { status }));
  }

  /** Forgets the room, and frees its code. */
  close(id: string): Promise<void> {
    return this.#change((queries) => queries.delete(LobbyEntity, { id }));
  }

  /** For start-up: forgets the rooms that the last run left behind. */
  closeAll(): Promise<void> {
    return this.#change((queries) => queries.deleteAll(LobbyEntity));
  }

  async #change(work: Work<unknown>): Promise<void> {
    await this.#changes.run(() => this.#database.transaction(work));
  }
}
