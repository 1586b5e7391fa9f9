import { chacha20 } from '@noble/ciphers/chacha.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { at } from './at.ts';

/** The only source of chance that rules and bots may use. */
export interface Random {
  /** A fraction in [0, 1). */
  next(): number;
  /** A whole number in [0, bound), each equally likely. */
  int(bound: number): number;
  /** One of the items, each equally likely. Throws when there are none. */
  choice<T>(items: readonly T[]): T;
  /** A shuffled copy of the items. */
  shuffle<T>(items: readonly T[]): T[];
}

/** A seed as it is written in a record: 256 bits in lower-case hex. */
export const SEED_PATTERN = /^[0-9a-f]{64}$/;

const SEED_BYTES = 32;
const WORD_RANGE = 0x1_0000_0000;
const WORD_BYTES = 4;
const WORDS_PER_BLOCK = 16;
/** A call to the cipher costs more than a block does, so each makes several. */
const BATCH_LENGTH = 8;
const WORDS_PER_BATCH = WORDS_PER_BLOCK * BATCH_LENGTH;
const EMPTY_BATCH = new Uint8Array(WORDS_PER_BATCH * WORD_BYTES);
/** Each seed keys one stream, so the nonce need not vary. */
const NONCE = new Uint8Array(12);

/** A repeatable ChaCha20 stream: the same seed and position always give the same numbers. */
export class SeededRandom implements Random {
  private readonly key: Uint8Array;
  private readonly batch = new Uint8Array(EMPTY_BATCH.length);
  private readonly words = new DataView(this.batch.buffer);
  private loadedBatch = -1;

  /** @param position how many 32-bit words of the stream are used up */
  constructor(
    readonly seed: string,
    public position = 0,
  ) {
    if (!SEED_PATTERN.test(seed)) throw new RangeError('A seed is 64 lower-case hex digits.');
    this.key = hexToBytes(seed);
  }

  next(): number {
    return this.word() / WORD_RANGE;
  }

  int(bound: number): number {
    if (!Number.isInteger(bound) || bound < 1 || bound > WORD_RANGE) {
      throw new RangeError(`A bound is a whole number from 1 to 2^32, not ${String(bound)}.`);
    }
    // Words past the last whole multiple of the bound would favour the low results.
    const fairRange = WORD_RANGE - (WORD_RANGE % bound);
    let word = this.word();
    while (word >= fairRange) word = this.word();
    return word % bound;
  }

  choice<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('There is nothing to choose from.');
    return at(items, this.int(items.length));
  }

  shuffle<T>(items: readonly T[]): T[] {
    const shuffled = [...items];
    for (let last = shuffled.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [shuffled[last], shuffled[other]] = [at(shuffled, other), at(shuffled, last)];
    }
    return shuffled;
  }

  private word(): number {
    const batch = Math.floor(this.position / WORDS_PER_BATCH);
    if (batch !== this.loadedBatch) {
      chacha20(this.key, NONCE, EMPTY_BATCH, this.batch, batch * BATCH_LENGTH);
      this.loadedBatch = batch;
    }
    return this.words.getUint32((this.position++ % WORDS_PER_BATCH) * WORD_BYTES, true);
  }
}

/** A stream that nobody can foresee, seeded by the operating system. For live play. */
export class SecureRandom extends SeededRandom {
  constructor() {
    super(bytesToHex(randomBytes(SEED_BYTES)));
  }
}

/** A seed made from any label, for tests and audits: `new SeededRandom(seedFrom('match 7'))`. */
export function seedFrom(label: string | number): string {
  return bytesToHex(sha256(utf8ToBytes(String(label))));
}

/** The SHA-256 of the seed's 32 bytes, in hex. It is shown while the seed is still secret. */
export function hashSeed(seed: string): string {
  return bytesToHex(sha256(hexToBytes(seed)));
}
