import { readJson, writeJson } from '../session/browser-storage.ts';
import type { Shell } from '../shell.ts';

interface Keepsake<Value> {
  value: Value | undefined;
}

const tab = (): Storage => sessionStorage;
/** A large replay may not fit the tab's storage. */
const inMemory = new Map<string, unknown>();

/**
 * What a screen finds again after a reload, Back or Forward. It belongs to the present entry of
 * the history and to the present player, and the tab holds only the latest of each kind.
 */
export function keepsake<Value>({ router, session }: Shell, kind: string): Keepsake<Value> {
  const [key, owner] = [
    `arcadehub.kept.${kind}`,
    `${router.entry.id} ${session.account?.id ?? ''}`,
  ];
  return {
    get value() {
      const kept = (inMemory.get(key) ?? readJson(tab, key)) as
        { owner?: string; value: Value } | undefined;
      return kept?.owner === owner ? kept.value : undefined;
    },
    set value(value) {
      inMemory.set(key, { owner, value });
      writeJson(tab, key, { owner, value });
    },
  };
}
