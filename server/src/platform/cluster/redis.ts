import { once } from 'node:events';
import type { IRoomCache, SortOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import pTimeout from 'p-timeout';
import { Refused } from '#shared/protocol/errors';
import { describeFailure } from '../database/failures.ts';
import type { Logger } from 'pino';
import type { Backplane, Register } from './backplane.ts';

const RECONNECT_MS = 250;
const CONNECT_TIMEOUT_MS = 10_000;
const HASH = 'arcadehub:register';
/** An empty text stands for no value. */
const REPLACE = `
  if (redis.call('HGET', KEYS[1], ARGV[1]) or '') ~= ARGV[2] then return 0 end
  if ARGV[3] == '' then redis.call('HDEL', KEYS[1], ARGV[1])
  else redis.call('HSET', KEYS[1], ARGV[1], ARGV[3]) end
  return 1`;
const SWAP = `
  local before = redis.call('HGET', KEYS[1], ARGV[1])
  redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
  return before`;

/** A command would wait for Redis's return, so whoever needs an answer is refused instead. */
function ready(redis: Redis): Redis {
  if (redis.status !== 'ready') throw new Refused('redis_unavailable');
  return redis;
}

class RedisRegister implements Register {
  constructor(private readonly redis: Redis) {}

  async get(key: string): Promise<string | undefined> {
    return (await ready(this.redis).hget(HASH, key)) ?? undefined;
  }

  async swap(key: string, value: string): Promise<string | undefined> {
    const before = await ready(this.redis).eval(SWAP, 1, HASH, key, value);
    return typeof before === 'string' ? before : undefined;
  }

  async replace(key: string, expected = '', value = ''): Promise<boolean> {
    return (await ready(this.redis).eval(REPLACE, 1, HASH, key, expected, value)) === 1;
  }
}

class PromptDriver extends RedisDriver {
  constructor(private readonly redis: Redis) {
    super(redis);
  }

  override async findByIds(roomIds: string[]): Promise<Map<string, IRoomCache>> {
    ready(this.redis);
    return super.findByIds(roomIds);
  }

  override async query(wanted: Partial<IRoomCache>, order?: SortOptions): Promise<IRoomCache[]> {
    // A lobby asks like this after each change to a room, for which every room would be read.
    if (wanted.roomId !== undefined) return [...(await super.findByIds([wanted.roomId])).values()];
    ready(this.redis);
    return super.query(wanted, order);
  }
}

class ClosablePresence extends RedisPresence {
  /** A call that times out after `disconnect` still unsubscribes, and Colyseus leaves that unhandled. */
  override unsubscribe(...given: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...given).catch(() => this);
  }

  /** Unlike `shutdown`, it needs no answer from Redis. */
  disconnect(): void {
    this.sub.disconnect();
  }
}

async function connect(url: string): Promise<Redis> {
  // Colyseus leaves many commands' failures unhandled, so none may fail for want of a connection.
  const redis = new Redis(url, { maxRetriesPerRequest: null, retryStrategy: () => RECONNECT_MS });
  try {
    await pTimeout(once(redis, 'ready'), { milliseconds: CONNECT_TIMEOUT_MS });
    return redis;
  } catch (error) {
    // With no listener, ioredis prints each further failure.
    redis.on('error', () => undefined).disconnect();
    throw error;
  }
}

export async function openRedis(url: string, logger: Logger): Promise<Backplane> {
  const redis = await connect(url).catch((cause: unknown) => {
    const where = `Redis at ${new URL(url).host} (REDIS_URL)`;
    throw new Error(`Cannot open ${where}: ${describeFailure(cause)}`, { cause });
  });
  let reachable = true;
  redis.on('error', (error) => {
    if (reachable) logger.error(`Redis cannot be reached: ${describeFailure(error)}`);
    reachable = false;
  });
  redis.on('ready', () => {
    reachable = true;
    logger.info('Redis can be reached again');
  });
  const presence = new ClosablePresence(redis);
  return {
    presence,
    driver: new PromptDriver(redis),
    register: new RedisRegister(redis),
    status: () => (redis.status === 'ready' ? 'up' : 'down'),
    close() {
      presence.disconnect();
      redis.disconnect();
    },
  };
}
