import * as z from 'zod';
import { CHAT_MODES } from '#shared/protocol/chat';
import { readJson, writeJson, type StorageSource } from '../session/browser-storage.ts';

const KEY = 'arcadehub.servers';
/** Stands for the server inside the app, which keeps its players whatever port it gets. */
export const HOSTED = 'hosted';

const originShape = z
  .string()
  .refine((text) => /^https?:/.test(text) && URL.parse(text)?.origin === text);

const savedShape = z.object({
  chosen: z
    .union([z.literal(HOSTED), originShape])
    .nullable()
    .catch(null),
  /** The latest first. */
  recent: z
    .array(originShape)
    .transform((origins) => [...new Set(origins)])
    .catch([]),
  /** The mode that was last hosted with. */
  chat: z.enum(CHAT_MODES).catch('on'),
});
export type SavedServers = z.infer<typeof savedShape>;

/** What is damaged falls back alone. */
export function loadServers(storage: StorageSource): SavedServers {
  return savedShape.safeParse(readJson(storage, KEY)).data ?? savedShape.parse({});
}

export function saveServers(storage: StorageSource, saved: SavedServers): void {
  writeJson(storage, KEY, saved);
}

/** One server's own part of the storage, so that no other is ever handed its token. */
export function storageFor(server: string, storage: StorageSource): StorageSource {
  const own = (key: string): string => `${server} ${key}`;
  return () => ({
    getItem: (key) => storage().getItem(own(key)),
    setItem(key, value) {
      storage().setItem(own(key), value);
    },
    removeItem(key) {
      storage().removeItem(own(key));
    },
  });
}
